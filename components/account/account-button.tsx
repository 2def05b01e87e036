"use client";

import { useMutation } from "@tanstack/react-query";
import { CircleUserRound, LogOut } from "lucide-react";
import { type ReactNode, useState } from "react";
import { NewPassword } from "@/components/account/new-password.tsx";
import { type Me, useMe } from "@/components/api/me.ts";
import { callAuth, changePassword } from "@/components/api/sign-in.ts";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { useToast } from "@/components/ui/toast.tsx";

export function AccountButton(): ReactNode {
  const me = useMe();
  const [open, setOpen] = useState<"account" | "password">();
  if (!me || me.local) return null;
  const close = (): void => setOpen(undefined);
  return (
    <>
      <Button
        variant="ghost"
        icon={CircleUserRound}
        aria-label={`Signed in as ${me.actor}`}
        onClick={() => setOpen("account")}
      >
        <span className="hidden max-w-36 truncate lg:block">{me.actor}</span>
      </Button>
      {open === "account" && <AccountDialog me={me} onPassword={() => setOpen("password")} onClose={close} />}
      {open === "password" && <PasswordDialog onClose={close} />}
    </>
  );
}

function AccountDialog({
  me,
  onPassword,
  onClose,
}: {
  me: Me;
  onPassword: () => void;
  onClose: () => void;
}): ReactNode {
  const signOut = useMutation({
    mutationFn: () => callAuth("sign-out", {}),
    onSuccess: () => location.assign("/sign-in"),
  });
  return (
    <Dialog
      title={me.actor}
      description={`Your role is ${me.role}. You ${me.may_reveal ? "may" : "may not"} reveal secrets.`}
      size="sm"
      onClose={onClose}
    >
      <div className="grid gap-3">
        <ProblemNotice error={signOut.error} />
        <div className="flex flex-wrap justify-end gap-2">
          <Button onClick={onPassword}>Change password</Button>
          <Button icon={LogOut} busy={signOut.isPending} onClick={() => signOut.mutate()}>
            Sign out
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const toast = useToast();
  const change = useMutation({
    mutationFn: changePassword,
    onSuccess: () => {
      toast("Your password is changed.");
      onClose();
    },
  });
  return (
    <FormDialog
      title="Change password"
      description="This signs you out everywhere else."
      size="sm"
      onClose={onClose}
      submit="Change password"
      sending={change}
      onSubmit={(fields) => change.mutate(fields)}
    >
      <TextInput
        label="Current password"
        name="current"
        type="password"
        autoComplete="current-password"
        required
        data-autofocus
      />
      <NewPassword />
    </FormDialog>
  );
}
