// Colours are written as attributes, so that a drawing stands on its own. The classes let the page's theme override them.
export const INK = { class: "ink", fill: "#1c2421" };
export const SOFT = { class: "soft", fill: "#56615b" };
export const PAPER = { class: "paper", fill: "#ffffff", stroke: "#b4bcb5" };
export const PILL = { class: "pill", fill: "#ffffff", stroke: "#d5dad3" };
export const FADED = "#9aa39d";

/** For all but the nodes, whose names say what the rest shows. */
export const ARIA_HIDDEN = { "aria-hidden": true } as const;
