import { transformAsync } from "@babel/core";

/**
 * Gecko 48 has generators, so async functions can stop at those.
 * Vite leaves `for (const … of …)`, which Gecko 48 cannot parse, and its `let` shares one binding across a loop.
 */
export async function forGecko48(code: string, sourceType: "script" | "module"): Promise<string> {
  const presets = [
    ["@babel/preset-env", { targets: { firefox: "48" }, modules: false, exclude: ["transform-regenerator"] }],
  ];
  const options = { presets, babelrc: false, configFile: false, sourceType, minified: true, comments: false };
  return (await transformAsync(code, options))!.code!;
}

/** Babel's helpers must not become globals, where the ads SDK could clash with them. */
export async function scriptForGecko48(code: string): Promise<string> {
  return `(function(){${await forGecko48(code, "script")}})();`;
}
