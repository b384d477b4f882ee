import { inflateSync } from "node:zlib";

/** The lengths of the header, and of an entry in the list of tables. */
const [WOFF, SFNT] = [
  { header: 44, entry: 20 },
  { header: 12, entry: 16 },
];

/** A font as HarfBuzz reads it. A WOFF file is the same tables, each compressed. */
export function sfntOf(data: Uint8Array): Uint8Array {
  const woff = Buffer.from(data.buffer, data.byteOffset, data.length);
  if (woff.toString("latin1", 0, 4) !== "wOFF") return data;
  const count = woff.readUInt16BE(12);
  const head = Buffer.alloc(SFNT.header + SFNT.entry * count);
  woff.copy(head, 0, 4, 8);
  head.writeUInt16BE(count, 4);
  let end = head.length;
  const tables = Array.from({ length: count }, (_, index) => {
    const [tag, start, packed, length, sum] = [0, 4, 8, 12, 16].map((at) =>
      woff.readUInt32BE(WOFF.header + WOFF.entry * index + at),
    );
    [tag, sum, end, length].forEach((field, at) =>
      head.writeUInt32BE(field, SFNT.header + SFNT.entry * index + 4 * at),
    );
    const stored = woff.subarray(start, start + packed);
    const table = Buffer.concat([packed < length ? inflateSync(stored) : stored], Math.ceil(length / 4) * 4);
    end += table.length;
    return table;
  });
  return Buffer.concat([head, ...tables]);
}
