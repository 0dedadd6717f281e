const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  menu: "M4 7h16M4 12h16M4 17h16",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4v6M9 14v6",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5 9-11",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  help: "M9 9a3.2 3.2 0 1 1 5 2.6c-1.2.8-2 1.4-2 2.9M12 18.5v.1",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11H9",
  erase: "M9 20l-5-5L14 5l7 7-8 8zM8 11l7 7M9 20h11",
  hint: "M9.5 17.5h5M10.5 21h3M9 14a5.7 5.7 0 1 1 6 0z",
  flip: "M4 10a8 8 0 0 1 15-2M19 3v5h-5M20 14a8 8 0 0 1-15 2M5 21v-5h5",
  turn: "M20 13a8 8 0 1 1-3-7.2M18 2v5h-5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 21a7.5 6 0 0 1 15 0",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20a6.5 5 0 0 1 13 0M16 5.5a3.3 3.3 0 0 1 0 6M18 15.5c2 .7 3.5 2.2 3.5 4.5",
  bot: "M5 9h14v10H5zM12 9V5M12 4.5v.1M9 13v1.5M15 13v1.5M2 13v2M22 13v2",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  screen: "M3 5h18v12H3zM8 21h8",
  phone: "M7 3h10v18H7zM11 17.5h2",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  pad: "M5 4h14v17H5zM9 2v4M15 2v4M9 11h6M9 15h6",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  online: "M3 9.5a13 13 0 0 1 18 0M6.5 13.5a8 8 0 0 1 11 0M12 18v.1",
  offline: "M3 9.5a13 13 0 0 1 18 0M6.5 13.5a8 8 0 0 1 11 0M12 18v.1M4 3l16 18",
  smile: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9 10v.1M15 10v.1M8.5 14.5a4.3 4.3 0 0 0 7 0",
  more: "M5 12v.1M12 12v.1M19 12v.1",
  speaker: "M4 9.5h4l5-4v13l-5-4H4zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  digit: "M4 4h16v16H4zM10 10l2.5-2v8",
  corners: "M4 4h16v16H4zM8 8v.1M16 8v.1M8 16v.1",
  centre: "M4 4h16v16H4zM8.5 12v.1M12 12v.1M15.5 12v.1",
  striped: "M4 4h16v16H4zM4 12l8-8M4 20L20 4M12 20l8-8",
  ringed: "M4 4h16v16H4zM12 8.5a3.5 3.5 0 1 0 .1 0",
  line: "M5.5 16a2.5 2.5 0 1 0 .1 0M18.5 3a2.5 2.5 0 1 0 .1 0M7.5 16.5l9-9",
  bookmark: "M7 3h10v18l-5-4-5 4z",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 .1 0",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.2-5.6-3-5.6 3 1.1-6.2L3 9.7l6.2-.9z",
  book: "M12 6C10 4.5 6 4.5 3 5v14c3-.5 7-.5 9 1 2-1.5 6-1.5 9-1V5c-3-.5-7-.5-9 1zM12 6v14",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
