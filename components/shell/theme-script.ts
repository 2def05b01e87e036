export const THEME_SETTING = "holdshort.theme";

/** Runs before the first paint, so that a chosen theme never flashes the other one. */
export const THEME_SCRIPT = `try{document.documentElement.dataset.theme=localStorage.getItem("${THEME_SETTING}")||"system"}catch{}`;
