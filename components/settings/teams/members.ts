import { useQuery } from "@tanstack/react-query";
import { everyPage } from "@/components/api/pages.ts";
import { useTRPCClient } from "@/components/api/trpc.ts";
import { allows } from "@/core/protocol/access.ts";

export interface Member {
  id: string;
  name: string;
  /** What tells it from a namesake. */
  detail: string;
  isKey: boolean;
  /** Why being in a team would not let it decide. */
  unable?: string;
}

/** Everyone and every key that could be in a team. */
export function useMembers() {
  const client = useTRPCClient();
  async function queryFn(): Promise<Member[]> {
    const [people, keys] = await Promise.all([
      client.people.list.query(),
      everyPage((page) => client.keys.list.query(page)),
    ]);
    return [
      ...people.items.map(({ person_id, name, email, role, status }) => ({
        id: person_id,
        name,
        detail: name === email ? role : email,
        isKey: false,
        unable: status === "deactivated" ? status : allows(role, "operate") ? undefined : role,
      })),
      ...keys.map(({ key_id, name, role, revoked_at }) => ({
        id: key_id,
        name,
        detail: `${role} key`,
        isKey: true,
        unable: revoked_at ? "revoked" : allows(role, "operate") ? undefined : role,
      })),
    ];
  }
  return useQuery({ queryKey: ["members"], queryFn, staleTime: 0 });
}
