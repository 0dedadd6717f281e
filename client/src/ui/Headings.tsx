/** A table's top row. */
export const Headings = ({ of }: { of: string[] }) => (
  <thead>
    <tr>
      {of.map((heading) => (
        <th key={heading} scope="col">
          {heading}
        </th>
      ))}
    </tr>
  </thead>
);
