declare module "virtual:wasm" {
  /** The engine's bytes, for `init({ module_or_path: wasmBytes() })`. Import it in the worker alone. */
  export default function wasmBytes(): Promise<ArrayBuffer>;
}

declare module "virtual:licences" {
  /** Each licence text once, with the bundled libraries that carry it. */
  const licences: { libraries: string[]; text: string }[];
  export default licences;
}
