import { createContext } from "react";

/** True in a part of the page that is drawn out of sight, ready to be shown. It may read, and do nothing else. */
export const DrawnAhead = createContext(false);
