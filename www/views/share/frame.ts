/** Espalier is shown inside another page, which may block its downloads and hide its address. */
export const isFramed = window.self !== window.top;
