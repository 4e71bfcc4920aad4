// Gives a part of the page the room that its picture needs, however little the page gives it.

/** A chart measures its new room in one frame and is drawn in the next, and its parts may do so again. */
const FRAMES_TO_SETTLE = 4;
/** A chart's size on a slide. */
const CHART = { width: 560, height: 370 };
/** A list can be a million rows long. */
const LONGEST_SIDE = 4000;
/** A list that has grown may draw more rows, or push the one around it. */
const MOST_ROUNDS = 4;

const scrollersIn = (part: HTMLElement) =>
  [part, ...part.querySelectorAll<HTMLElement>(":not(svg *)")].filter((element) =>
    /auto|scroll/.test(getComputedStyle(element).overflow),
  );

/** Calls `take` while the part is large enough for nothing in it to scroll. */
export async function whileEnlarged<T>(part: HTMLElement, take: (part: HTMLElement) => T): Promise<T> {
  const scrollers = scrollersIn(part);
  const scrolled = scrollers.map(({ scrollLeft, scrollTop }) => ({ left: scrollLeft, top: scrollTop }));
  let { width, height } = part.matches(".chart") ? CHART : { width: part.offsetWidth, height: part.offsetHeight };
  part.classList.add("being-pictured");
  for (const scroller of scrollers) scroller.classList.add("unrolled");
  try {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      Object.assign(part.style, { width: `${width}px`, height: `${height}px` });
      for (const scroller of scrollers) scroller.scrollTo(0, 0);
      for (let frame = 0; frame < FRAMES_TO_SETTLE; frame++) await new Promise(requestAnimationFrame);
      const wider = Math.max(0, ...scrollers.map((one) => one.scrollWidth - one.clientWidth));
      const taller = Math.max(0, ...scrollers.map((one) => one.scrollHeight - one.clientHeight));
      if (wider + taller === 0) break;
      [width, height] = [Math.min(width + wider, LONGEST_SIDE), Math.min(height + taller, LONGEST_SIDE)];
    }
    return take(part);
  } finally {
    Object.assign(part.style, { width: "", height: "" });
    part.classList.remove("being-pictured");
    for (const scroller of scrollers) scroller.classList.remove("unrolled");
    for (const [index, scroller] of scrollers.entries()) scroller.scrollTo(scrolled[index]);
  }
}
