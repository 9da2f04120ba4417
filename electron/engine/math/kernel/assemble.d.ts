declare module '*?assemble' {
  const bytes: Uint8Array<ArrayBuffer>
  export default bytes
}
