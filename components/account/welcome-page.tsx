"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useSyncExternalStore } from "react";
import { NewPassword } from "@/components/account/new-password.tsx";
import { SignInFrame } from "@/components/account/sign-in-frame.tsx";
import { SingleSignOn } from "@/components/account/single-sign-on.tsx";
import { callAuth } from "@/components/api/sign-in.ts";
import { Button, ButtonLink } from "@/components/ui/button.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { type Fields, Form } from "@/components/ui/form.tsx";
import { Loading, ProblemNotice } from "@/components/ui/states.tsx";
import type { LinkPurpose } from "@/core/protocol/admin/people.ts";

const WORDS = {
  first_admin: {
    title: "Create the first admin",
    description: "From then on everyone signs in, and every agent needs a key.",
    action: "Create the admin",
  },
  invitation: { title: "Join Holdshort", description: "Choose a password for your account.", action: "Join" },
  reset: { title: "Set a new password", description: "This signs you out everywhere else.", action: "Set password" },
};

function onHashChange(listener: () => void): () => void {
  window.addEventListener("hashchange", listener);
  return () => window.removeEventListener("hashchange", listener);
}

/** Where every one-time link leads. */
export function WelcomePage(): ReactNode {
  const token = useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => null,
  );
  const { data: link, error } = useQuery({
    queryKey: ["one-time link", token],
    queryFn: () => callAuth<LinkPurpose>("link", { token }),
    enabled: token !== null,
  });
  const redeem = useMutation({
    mutationFn: (fields: Fields) => callAuth("redeem", { ...fields, token }),
    onSuccess: () => location.replace(link?.purpose === "first_admin" ? "/settings/people" : "/"),
  });

  if (!link) {
    return (
      <SignInFrame title={error ? "This link does not work" : "Checking the link"} description={error?.message}>
        {error ? <ButtonLink href="/sign-in">Go to sign-in</ButtonLink> : <Loading />}
      </SignInFrame>
    );
  }
  const { title, description, action } = WORDS[link.purpose];
  return (
    <SignInFrame title={title} description={description}>
      <Form onSubmit={(fields) => redeem.mutate(fields)}>
        {link.purpose === "first_admin" ? (
          <>
            <TextInput label="Name" name="name" autoComplete="name" maxLength={100} autoFocus />
            <TextInput label="Email" name="email" type="email" autoComplete="username" required />
          </>
        ) : (
          <TextInput label="Email" type="email" autoComplete="username" readOnly value={link.email} />
        )}
        <NewPassword />
        <ProblemNotice error={redeem.error} />
        <Button type="submit" variant="primary" busy={redeem.isPending || redeem.isSuccess}>
          {action}
        </Button>
      </Form>
      {link.purpose === "invitation" && <SingleSignOn next="/" />}
    </SignInFrame>
  );
}
