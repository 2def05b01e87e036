import { pipeline } from "holdshort";

export const other = pipeline("other").stage("price", { run: () => ({ price: 3 }) });

export const priced = pipeline("priced")
  .stage("keep", { run: () => console.log("a stage's own logging") })
  .stage("price", { run: () => ({ price: 2 }) });
