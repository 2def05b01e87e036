import { useMutation } from "@tanstack/react-query";
import { CircleUserRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { NewPassword } from "@/components/account/new-password.tsx";
import { type Me, useMe } from "@/components/api/me.ts";
import { callAuth, changePassword } from "@/components/api/sign-in.ts";
import { Button, DialogButton } from "@/components/ui/button.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { useToast } from "@/components/ui/toast.tsx";

export function AccountButton(): ReactNode {
  const me = useMe();
  if (!me || me.local) return null;
  return (
    <DialogButton
      variant="ghost"
      icon={CircleUserRound}
      aria-label={`Signed in as ${me.actor}`}
      dialog={(close) => <AccountDialog me={me} onClose={close} />}
    >
      <span className="hidden max-w-36 truncate lg:block">{me.actor}</span>
    </DialogButton>
  );
}

function AccountDialog({ me, onClose }: { me: Me; onClose: () => void }): ReactNode {
  const [changesPassword, setChangesPassword] = useState(false);
  const signOut = useMutation({
    mutationFn: () => callAuth("sign-out", {}),
    onSuccess: () => location.assign("/sign-in"),
  });
  if (changesPassword) return <PasswordDialog onClose={onClose} />;
  return (
    <FormDialog
      title={me.actor}
      description={`Your role is ${me.role}. You ${me.may_reveal ? "may" : "may not"} reveal secrets.`}
      size="sm"
      onClose={onClose}
      cancel={null}
      actions={<Button onClick={() => setChangesPassword(true)}>Change password</Button>}
      submit="Sign out"
      variant="secondary"
      sending={signOut}
      onSubmit={() => signOut.mutate()}
    />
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
