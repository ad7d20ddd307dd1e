import type { Picture } from "../../../pc/video/frame.js";
import { element } from "./dom.js";

/** From this many device pixels to one of the PC's, it no longer shows that some get one more than others. */
const EVEN_ENOUGH = 2.5;

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d", { alpha: false })!;
}

/** The first row that differs between two pictures of one size, and how many rows it is to the last such. */
function changedRows(before: Picture, after: Picture): [top: number, count: number] {
  const [old, fresh] = [new Int32Array(before.rgba.buffer), new Int32Array(after.rgba.buffer)];
  let [first, end] = [0, fresh.length];
  while (first < end && old[first] === fresh[first]) first++;
  while (end > first && old[end - 1] === fresh[end - 1]) end--;
  const top = Math.floor(first / after.width);
  return [top, Math.ceil(end / after.width) - top];
}

/** The 4:3 monitor. A small picture is enlarged by whole numbers, and the browser smooths the rest of the way. */
export class Screen {
  readonly canvas = element("canvas", { role: "img", "aria-label": "The program's screen" });
  /** The picture at its own size. */
  private readonly source = element("canvas", { width: "640", height: "400" });
  private readonly sizes = new ResizeObserver(([{ contentRect }]) => {
    this.deviceWidth = contentRect.width * devicePixelRatio;
    this.fit();
  });
  private deviceWidth = 0;
  private last: Picture | undefined;

  constructor() {
    this.sizes.observe(this.canvas);
  }

  show(picture: Picture): void {
    const { width, height, rgba } = picture;
    const { last } = this;
    if (width * height === 0) return;
    const isResized = last?.width !== width || last.height !== height;
    const [top, count] = isResized ? [0, height] : changedRows(last, picture);
    this.last = picture;
    if (isResized) Object.assign(this.source, { width, height });
    contextOf(this.source).putImageData(new ImageData(rgba, width, height), 0, 0, 0, top, width, count);
    if (isResized) this.fit();
    else this.enlarge(top, count);
  }

  toPng(): Promise<Blob> {
    return new Promise((resolve, reject) => {
      this.source.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The screen cannot be read"))));
    });
  }

  close(): void {
    this.sizes.disconnect();
  }

  private fit(): void {
    const { canvas, source, deviceWidth } = this;
    const scales = [deviceWidth / source.width, (deviceWidth * 3) / 4 / source.height];
    const isEven = Math.min(...scales) >= EVEN_ENOUGH;
    const [across, down] = scales.map((scale) => (isEven ? 1 : Math.max(1, Math.ceil(scale))));
    Object.assign(canvas, { width: source.width * across, height: source.height * down });
    canvas.style.imageRendering = isEven ? "pixelated" : "auto";
    contextOf(canvas).imageSmoothingEnabled = false;
    this.enlarge(0, source.height);
  }

  private enlarge(top: number, count: number): void {
    const { canvas, source } = this;
    const down = canvas.height / source.height;
    contextOf(canvas).drawImage(
      source,
      0,
      top,
      source.width,
      count,
      0,
      top * down,
      canvas.width,
      count * down,
    );
  }
}
