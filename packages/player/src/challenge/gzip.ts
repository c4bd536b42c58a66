/** Deflate expands data about a thousandfold at most, so a slice of this size inflates to about a megabyte. */
const SLICE_BYTES = 1024;

export async function gzip(text: Blob): Promise<Uint8Array> {
  const stream = text.stream().pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Resolves to undefined as soon as the text passes `maxBytes`. Rejects if the data is damaged. */
export async function gunzip(bytes: Uint8Array, maxBytes: number): Promise<string | undefined> {
  const reader = slicesOf(bytes).pipeThrough(new DecompressionStream('gzip')).getReader();
  const chunks = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > maxBytes) return reader.cancel().then(() => undefined);
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}

/** A browser inflates each chunk whole before it can be stopped, so the data goes in a little at a time. */
function slicesOf(bytes: Uint8Array): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(controller): void {
      controller.enqueue(bytes.slice(offset, offset + SLICE_BYTES));
      offset += SLICE_BYTES;
      if (offset >= bytes.length) controller.close();
    },
  });
}
