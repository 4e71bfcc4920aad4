declare module "virtual:licences" {
  /** Each licence text once, with the bundled libraries that carry it. */
  const licences: { libraries: string[]; text: string }[];
  export default licences;
}

declare module "virtual:english" {
  /** The Fluent files of the English catalogue, joined. */
  const fluent: string;
  export default fluent;
}

declare module "virtual:languages" {
  /** English first. `samples` is JSON: for each sample, the translations of its names and values. */
  const languages: { tag: string; name: string; decimalMark: string; samples: string }[];
  export default languages;
}

declare module "virtual:translations" {
  /** The messages of every language but English, compressed with xz, in base64. */
  const packed: string;
  export default packed;
}
