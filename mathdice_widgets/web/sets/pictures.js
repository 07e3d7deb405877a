// Makes a teacher's picture small enough to store with a question and to send to every device.

const SIDES = [720, 560, 420, 300, 200];

/**
 * Resolves with a `data:` address of at most `most` characters, or null if it isn't a picture.
 * Drawing it anew also drops what a camera adds, such as where it was taken.
 * @param {File} file
 * @param {number} most
 */
export async function shrunk(file, most) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    for (const side of SIDES) {
      const scale = Math.min(1, side / Math.max(image.width, image.height));
      const [width, height] = [image.width, image.height].map((one) => Math.ceil(one * scale));
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      pen.fillStyle = "#fff";
      pen.fillRect(0, 0, width, height);
      pen.drawImage(image, 0, 0, width, height);
      const urls = [canvas.toDataURL("image/png"), canvas.toDataURL("image/jpeg", 0.8)];
      const [smaller] = urls.sort((one, other) => one.length - other.length);
      if (smaller.length <= most) return smaller;
    }
    return null;
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
