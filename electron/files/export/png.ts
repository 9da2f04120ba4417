import { crc32 } from 'node:zlib'

/** The signature and the header chunk, which must come first. */
const HEADER_BYTES = 33
const METRES_PER_INCH = 0.0254
const PER_METRE = 1

/** Records the resolution in a canvas's PNG, so that a word processor places it at its true size. */
export function withDpi(png: Uint8Array, dpi: number): Uint8Array {
  const chunk = Buffer.alloc(21)
  chunk.writeUInt32BE(9, 0)
  chunk.write('pHYs', 4)
  for (const at of [8, 12]) chunk.writeUInt32BE(Math.round(dpi / METRES_PER_INCH), at)
  chunk[16] = PER_METRE
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17)
  return Buffer.concat([png.subarray(0, HEADER_BYTES), chunk, png.subarray(HEADER_BYTES)])
}
