// Loaded before the app: takes from a newer Firefox the built-ins that Gecko 48 lacks.
(function () {
  var lacking = [
    [
      window,
      "AbortController AbortSignal BigInt queueMicrotask ResizeObserver IntersectionObserver PointerEvent OffscreenCanvas structuredClone globalThis requestIdleCallback ReadableStream WebAssembly customElements",
    ],
    [
      Element.prototype,
      "append prepend before after replaceWith replaceChildren toggleAttribute getAttributeNames animate",
    ],
    [CharacterData.prototype, "before after replaceWith"],
    [Node.prototype, "isConnected getRootNode"],
    [NodeList.prototype, "forEach entries keys values"],
    [DOMTokenList.prototype, "forEach replace"],
    [Event.prototype, "composedPath"],
    [Promise, "allSettled any"],
    [Promise.prototype, "finally"],
    [Array.prototype, "flat flatMap at findLast values"],
    [String.prototype, "replaceAll matchAll trimStart trimEnd at"],
    [Object, "fromEntries hasOwn getOwnPropertyDescriptors"],
    [Blob.prototype, "arrayBuffer text stream"],
    [Navigator.prototype, "storage serviceWorker wakeLock clipboard"],
    [Crypto.prototype, "subtle randomUUID"],
    [IDBTransaction.prototype, "commit"],
    [CanvasRenderingContext2D.prototype, "imageSmoothingEnabled roundRect filter"],
  ];
  lacking.forEach(function (entry) {
    entry[1].split(" ").forEach(function (name) {
      delete entry[0][name];
    });
  });
})();
