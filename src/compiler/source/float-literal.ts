export type Precision = "single" | "double";

/**
 * Writes a number as Microsoft's BASICs list it, so that it reads back with the same type.
 * @param scientific The magnitude in the form of `toExponential`, such as "1.250e+2".
 */
export function floatLiteral(scientific: string, precision: Precision): string {
  const [mantissa, power] = scientific.split("e");
  const digits = mantissa.replace(".", "").replace(/0+$/, "") || "0";
  const exponent = Number(power);
  const width = precision === "single" ? 7 : 16;
  if (exponent >= width || digits.length - exponent - 1 > width) {
    const fraction = digits.length > 1 ? `.${digits.slice(1)}` : "";
    const scale = `${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
    return `${digits[0]}${fraction}${precision === "single" ? "E" : "D"}${scale}`;
  }
  const whole = exponent < 0 ? "" : digits.slice(0, exponent + 1).padEnd(exponent + 1, "0");
  const fraction = exponent < 0 ? "0".repeat(-exponent - 1) + digits : digits.slice(exponent + 1);
  const plain = fraction === "" ? whole : `${whole}.${fraction}`;
  if (precision === "double") return `${plain}#`;
  return fraction === "" ? `${plain}!` : plain;
}
