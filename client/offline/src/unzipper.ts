/** A worker that answers one gzip file with its contents. */
self.onmessage = async ({ data }: MessageEvent<Blob>) => {
  try {
    const bytes = await new Response(
      data.stream().pipeThrough(new DecompressionStream("gzip")),
    ).arrayBuffer();
    postMessage(bytes, { transfer: [bytes] });
  } catch (error) {
    reportError(error);
  }
  close();
};
