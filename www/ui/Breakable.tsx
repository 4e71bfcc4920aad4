/** A name that can wrap after each underscore, which a browser does not do by itself. */
export function Breakable({ name }: { name: string }) {
  return <>{name.split(/(?<=_)/).flatMap((part, place) => (place ? [<wbr key={place} />, part] : part))}</>;
}
