interface Props {
  marks: { at: number; text: string }[];
  left: number;
  right: number;
}

/** A line across a curve of scores at each mark of its upright axis, with the mark's text before it. */
export function GridLines({ marks, left, right }: Props) {
  return (
    <>
      {marks.map(({ at, text }) => (
        <g key={text} transform={`translate(0 ${at})`}>
          <line x1={left} x2={right} />
          <text x={left - 4} y={4} text-anchor="end">
            {text}
          </text>
        </g>
      ))}
    </>
  );
}
