/** The part of wasm-bindgen's output that the page uses. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  save(): void;
  wake(): void;
  openFile(name: string, bytes: Uint8Array): void;
  openCode(code: string): void;
  paste(text: string): void;
  tell(words: string): void;
  goBack(): void;
  pressAction(name: string): void;
  enterControls(isFromEnd: boolean): void;
  editField(text: string): void;
  focusField(): void;
};
