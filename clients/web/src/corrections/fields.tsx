import { t } from "../language";
import { Field } from "../ui/fields";

/** `name` must differ between the forms of a page, since each field's draft is kept by its name. */
export function ReasonField({ name }: { name: string }) {
  return (
    <Field label={t("Reason")} name={name} rows={2} required maxLength={1000} hint={t("It is shown with your name, and kept for good.")} />
  );
}
