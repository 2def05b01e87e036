import { type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import { Building2 } from "lucide-react";
import type { ReactNode } from "react";
import { callAuth } from "@/components/api/sign-in.ts";
import { Button } from "@/components/ui/button.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import type { SignInOptions } from "@/core/protocol/admin/people.ts";

const FAILURES = new Map([
  ["signup_disabled", "That address has not been invited. Ask an admin for an invitation."],
  ["invitation_expired", "Your invitation has expired. Ask an admin to invite you again."],
  [
    "linked_to_another",
    "That address is linked to another account at your provider. If it is yours now, ask an admin to unlink it.",
  ],
  ["email_not_verified", "Your provider has not verified your email address."],
  ["email_not_found", "Your provider gave no email address."],
  ["deactivated", "This account is deactivated. Ask an admin."],
  ["access_denied", "Your provider did not let you in."],
]);

export function signOnFailure(code: string): string {
  return FAILURES.get(code) ?? "Single sign-on did not finish. Try again, or ask an admin to look at the server's log.";
}

export function useSignInOptions(): UseQueryResult<SignInOptions> {
  return useQuery({ queryKey: ["sign-in options"], queryFn: () => callAuth<SignInOptions>("options") });
}

export function SingleSignOn({ next }: { next: string }): ReactNode {
  const begin = useMutation({
    mutationFn: () => callAuth<{ url: string }>("single-sign-on", { next }),
    onSuccess: ({ url }) => location.assign(url),
  });
  if (!useSignInOptions().data?.single_sign_on) return null;
  return (
    <>
      <Button icon={Building2} busy={begin.isPending} onClick={() => begin.mutate()}>
        Use single sign-on
      </Button>
      <ProblemNotice error={begin.error} />
    </>
  );
}
