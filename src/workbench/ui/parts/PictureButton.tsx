import type { VNode } from "preact";
import { perform } from "./work.ts";

const base64Of = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ""));
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });

/** Copies a picture from this computer into the folder, and hands on its path there. */
export function PictureButton({
  label,
  accept = ".png,.jpg,.jpeg,.svg",
  onAdded,
}: {
  label: string;
  accept?: string;
  onAdded(path: string): void;
}): VNode {
  const add = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files!;
    const path =
      file && (await perform("Adding the picture", "addPicture", { name: file.name, base64: await base64Of(file) }));
    input.value = "";
    if (path) onAdded(path);
  };
  return (
    <label class="button">
      {label}
      <input class="unseen" type="file" accept={accept} onChange={({ currentTarget }) => add(currentTarget)} />
    </label>
  );
}
