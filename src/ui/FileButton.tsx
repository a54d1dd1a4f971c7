import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Route } from "../app/route.ts";
import { useShell } from "./context.ts";
import { Button } from "./Button.tsx";
import { forgetPress } from "./use-question-guard.ts";
import { t } from "../platform/messages.ts";

interface Props {
  label: string;
  detail: string;
  maxBytes: number;
  /** A larger file is not refused here: `onFile` gets its first `maxBytes + 1`, and can say what it is. */
  passesStart?: boolean;
  /** May give a screen to go to. What it throws is shown as a notice. */
  onFile(bytes: Uint8Array, name: string): Promise<Route | undefined>;
}

// Gecko 48 has no `Blob.arrayBuffer`.
function readBytes(file: Blob, maxBytes: number): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    if (file.size > maxBytes)
      throw new Error(t("The file is over the limit of {size} MB.", { size: maxBytes / 1024 / 1024 }));
    const reader = new FileReader();
    reader.onload = () => resolve(new Uint8Array(reader.result as ArrayBuffer));
    reader.onerror = () => reject(new Error(t("The file could not be read.")));
    reader.readAsArrayBuffer(file);
  });
}

export function FileButton({ label, detail, maxBytes, passesStart, onFile }: Props): JSX.Element {
  const { router, notice } = useShell();
  const picker = useRef<HTMLInputElement>(null);
  const onChange = (): void => {
    const file = picker.current!.files?.[0];
    // Lets the same file be picked again.
    picker.current!.value = "";
    notice.value = null;
    forgetPress();
    if (file)
      router.run(
        async () => {
          const limit = passesStart ? maxBytes + 1 : maxBytes;
          return onFile(await readBytes(passesStart ? file.slice(0, limit) : file, limit), file.name);
        },
        (next) => next && router.go(next),
      );
  };
  return (
    <>
      <Button onClick={() => picker.current!.click()} detail={detail}>
        {label}
      </Button>
      <input ref={picker} type="file" hidden aria-label={t("File to import")} onChange={onChange} />
    </>
  );
}
