import type { JSX } from "preact";
import { t } from "../../platform/messages.ts";

export function RecoveryCodeNote({ code }: { code: string }): JSX.Element {
  return (
    <p>
      {t("Write down this recovery code. It resets a forgotten password, and is not shown again.")}
      <b class="code" data-recovery-code>
        {code}
      </b>
    </p>
  );
}
