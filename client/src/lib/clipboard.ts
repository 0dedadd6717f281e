/** Whether it worked. Over plain http there is no clipboard API, but the old command still works. */
export async function copyText(text: string): Promise<boolean> {
  if (navigator.clipboard) {
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  }
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  const done = document.execCommand("copy");
  removeEventListener("copy", fill);
  return done;
}
