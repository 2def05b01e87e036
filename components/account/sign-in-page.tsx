"use client";

import { useMutation } from "@tanstack/react-query";
import { MailCheck } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { SignInFrame } from "@/components/account/sign-in-frame.tsx";
import { SingleSignOn, signOnFailure, useSignInOptions } from "@/components/account/single-sign-on.tsx";
import { callAuth } from "@/components/api/sign-in.ts";
import { Button, ButtonLink } from "@/components/ui/button.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { type Fields, Form } from "@/components/ui/form.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { returnPath } from "@/core/protocol/admin/people.ts";

export function SignInPage(): ReactNode {
  const query = useSearchParams();
  const next = returnPath(query.get("next"));
  const failure = query.get("error");
  const options = useSignInOptions().data;
  const [forgot, setForgot] = useState(false);
  const signIn = useMutation({
    mutationFn: (fields: Fields) => callAuth("sign-in", fields),
    onSuccess: () => location.replace(next),
  });

  if (options?.required === false) {
    return (
      <SignInFrame
        title="No sign-in is needed"
        description="This server has no accounts, and only this machine can reach it."
      >
        <ButtonLink variant="primary" href={next}>
          Open the dashboard
        </ButtonLink>
      </SignInFrame>
    );
  }
  if (forgot) return <Forgotten byMail={options?.forgot_password ?? false} onBack={() => setForgot(false)} />;
  return (
    <SignInFrame title="Sign in">
      <ProblemNotice error={signIn.error ?? (signIn.isIdle && failure && signOnFailure(failure))} />
      <Form onSubmit={(fields) => signIn.mutate(fields)}>
        <TextInput label="Email" name="email" type="email" autoComplete="username" required autoFocus />
        <TextInput label="Password" name="password" type="password" autoComplete="current-password" required />
        <Button type="submit" variant="primary" busy={signIn.isPending || signIn.isSuccess}>
          Sign in
        </Button>
      </Form>
      <SingleSignOn next={next} />
      <Button variant="ghost" size="sm" onClick={() => setForgot(true)}>
        Forgot your password?
      </Button>
    </SignInFrame>
  );
}

function Forgotten({ byMail, onBack }: { byMail: boolean; onBack: () => void }): ReactNode {
  const ask = useMutation({ mutationFn: (fields: Fields) => callAuth("forgot", fields) });
  return (
    <SignInFrame title="Reset your password">
      {!byMail && (
        <p className="text-muted">
          Ask an admin for a reset link. If you are the admin, run <code>holdshort admin reset EMAIL</code> on the
          server. If there is no admin yet, open the link that the server printed when it started.
        </p>
      )}
      {ask.isSuccess && (
        <Notice tone="good" icon={MailCheck} role="status">
          If that address has a password here, a link is on its way. It works for an hour.
        </Notice>
      )}
      {byMail && !ask.isSuccess && (
        <Form onSubmit={(fields) => ask.mutate(fields)}>
          <TextInput label="Email" name="email" type="email" autoComplete="username" required autoFocus />
          <ProblemNotice error={ask.error} />
          <Button type="submit" variant="primary" busy={ask.isPending}>
            Email me a link
          </Button>
        </Form>
      )}
      <Button variant="ghost" size="sm" onClick={onBack}>
        Back to sign-in
      </Button>
    </SignInFrame>
  );
}
