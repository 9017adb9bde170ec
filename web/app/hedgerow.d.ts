// What wasm-bindgen makes of src/platform/web/mod.rs, for the type checker.

export default function load(options: { module_or_path: URL }): Promise<unknown>;

export function start(
  canvas: HTMLCanvasElement,
  language: Uint8Array | undefined,
  rest: Uint8Array | undefined,
  onShown: () => void,
  onChange: (isAtHub: boolean) => void,
  onFailure: (cause: string) => void,
): { complete(rest: Uint8Array): void };
