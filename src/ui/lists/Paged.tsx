import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../Button.tsx";
import { t } from "../../platform/messages.ts";

interface Props<Item> {
  items: Item[];
  perPage: number;
  /** Says what is being paged, before "1-30 of 95". */
  label?: string;
  show(page: Item[]): JSX.Element;
}

/** One page at a time, so that a file of any size costs a slow phone the same few buttons. */
export function Paged<Item>({ items, perPage, label = "", show }: Props<Item>): JSX.Element {
  const [page, setPage] = useState(0);
  const count = Math.ceil(items.length / perPage);
  const first = page * perPage;
  const turn = (step: number): void => setPage((page + step + count) % count);
  // The buttons stand above the page, where its height cannot move them from under a finger.
  return (
    <>
      {count > 1 && (
        <div class="pager">
          <Button kind="chip" onClick={() => turn(-1)}>
            {t("Previous")}
          </Button>
          <span role="status">
            {t("{label} {first}-{last} of {total}", {
              label,
              first: first + 1,
              last: Math.min(items.length, first + perPage),
              total: items.length,
            })}
          </span>
          <Button kind="chip" onClick={() => turn(1)}>
            {t("Next")}
          </Button>
        </div>
      )}
      {show(items.slice(first, first + perPage))}
    </>
  );
}
