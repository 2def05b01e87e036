import { type ReactNode, useId } from "react";
import { Button, type ButtonProps } from "@/components/ui/button.tsx";
import { Dialog, type DialogProps } from "@/components/ui/dialog.tsx";
import { Form, type FormProps } from "@/components/ui/form.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";

export interface FormDialogProps extends Omit<DialogProps, "footer">, Pick<FormProps, "onSubmit" | "ignoresEnter"> {
  /** The words on the button that sends the form. Null where nothing is left to send. */
  submit: string | null;
  variant?: ButtonProps["variant"];
  disabled?: boolean;
  /** The mutation that the form starts. The button is busy from then on, unless it fails, and the failure is shown. */
  sending?: { isPending: boolean; isSuccess?: boolean; error?: unknown };
  /** The words on the button that closes the dialog. Null leaves only the cross. */
  cancel?: string | null;
  /** More buttons, which stand between those two. */
  actions?: ReactNode;
}

/** A dialog that sends one request: a form, or a confirmation where it has no fields. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const { title, description, size, onClose, submit, variant = "primary", disabled, sending } = props;
  const { cancel = "Cancel", actions, onSubmit, ignoresEnter, children } = props;
  const id = useId();
  const busy = sending?.isPending || sending?.isSuccess;
  const footer = (
    <>
      {cancel && <Button onClick={onClose}>{cancel}</Button>}
      {actions}
      {submit && (
        <Button type="submit" form={id} variant={variant} shortcut="mod+enter" disabled={disabled} busy={busy}>
          {submit}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={title} description={description} size={size} onClose={onClose} footer={footer}>
      <Form
        id={id}
        ignoresEnter={ignoresEnter}
        onSubmit={(...sent) => submit && !disabled && !busy && onSubmit(...sent)}
      >
        {children}
        <ProblemNotice error={sending?.error} />
      </Form>
    </Dialog>
  );
}
