import { appRouter, OPERATIONS, routes } from "../../server/operations.ts";

/** For tests that walk all of the API. */
export const ROUTES = routes.all.map((operation) => ({ ...operation, ...operation.route }));

export const PROCEDURES = OPERATIONS.flatMap(([name, operation]) => {
  const procedure = appRouter._def.procedures[name];
  return procedure ? [{ ...operation, name, type: procedure._def.type }] : [];
});
