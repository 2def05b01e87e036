/** Tailwind's `md`, from which a list and what is chosen in it stand side by side. */
export const SIDE_BY_SIDE = "(min-width: 48rem)";
