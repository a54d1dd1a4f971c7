import type { CDPSession } from "playwright-core";

export interface HeapSizes {
  data: number;
  compiledCode: number;
  /** The DOM, canvases' state and the like, which the JavaScript heap's size leaves out. */
  browserObjects: number;
}

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

async function compiledCodeBytes(cdp: CDPSession): Promise<number> {
  let text = "";
  const collect = ({ chunk }: { chunk: string }): void => void (text += chunk);
  cdp.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await cdp.send("HeapProfiler.takeHeapSnapshot");
  cdp.off("HeapProfiler.addHeapSnapshotChunk", collect);
  const { snapshot, nodes } = JSON.parse(text) as Snapshot;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length)
    if (types[0][nodes[node + fields.indexOf("type")]!] === "code") bytes += nodes[node + fields.indexOf("self_size")]!;
  return bytes;
}

/** Bytes that survive a collection. */
export async function heapSizes(cdp: CDPSession): Promise<HeapSizes> {
  const compiledCode = await compiledCodeBytes(cdp);
  await cdp.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize } = await cdp.send("Runtime.getHeapUsage");
  return { data: usedSize - compiledCode, compiledCode, browserObjects: embedderHeapUsedSize };
}
