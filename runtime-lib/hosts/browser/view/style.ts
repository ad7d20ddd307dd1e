export const STYLE = `
:host { display: flex; flex-direction: column; width: 100%; height: 100%; max-height: 100dvh; background: #000; }
:host { color: #ccc; font: 13px/1.4 system-ui, sans-serif; color-scheme: dark; text-align: left; }
[hidden] { display: none !important; }
.stage { position: relative; flex: auto; width: 100%; min-height: 0; aspect-ratio: 4 / 3; container-type: size; }
canvas { position: absolute; inset: 0; margin: auto; touch-action: none; }
canvas { width: min(100cqw, 100cqh * 4 / 3); height: min(100cqh, 100cqw * 3 / 4); }
.unseen { position: absolute; width: 1px; height: 1px; margin: 0; padding: 0; border: 0; overflow: hidden; }
.unseen { opacity: 0; font-size: 16px; pointer-events: none; }
.prompt { position: absolute; right: 8px; top: 8px; padding: 3px 10px; border-radius: 4px; background: #222d; }
.prompt { pointer-events: none; }
.prompt:empty, .running:focus-within .prompt { display: none; }
.message { margin: 0; padding: 6px 10px; max-height: 30%; overflow: auto; white-space: pre-wrap; flex: none; }
.message { background: #430; color: #fff; overflow-wrap: anywhere; }
.message:empty { padding: 0; }
.message[role="alert"] { background: #800; font-family: ui-monospace, monospace; }
.controls { display: flex; flex: none; justify-content: safe center; gap: 4px; padding: 4px; background: #111; }
.controls { overflow-x: auto; white-space: nowrap; scrollbar-width: thin; }
button, select { font: inherit; color: inherit; background: #262626; border: 0; border-radius: 4px; padding: 4px 8px; }
button:enabled:hover, select:hover { background: #3a3a3a; color: #fff; }
button:disabled { color: #666; }
.pad { display: none; grid: "a b c . . u ." 44px "d e f . l n r" 44px / 1fr 1fr 1fr 0 1fr 1fr 1fr; }
.pad { gap: 4px; padding: 4px; touch-action: none; user-select: none; -webkit-user-select: none; }
.pad button { padding: 0; }
@media (pointer: coarse) { .pad { display: grid; } }
@media (orientation: landscape) {
  .pad { margin-top: -100px; opacity: 0.7; grid-template-columns: repeat(3, 56px) 1fr repeat(3, 56px); }
  .pad { pointer-events: none; }
  .pad button { pointer-events: auto; }
}
`;
