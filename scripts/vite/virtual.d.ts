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
