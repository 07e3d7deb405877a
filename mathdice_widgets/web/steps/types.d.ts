// The steps panel, as a game's frame and the notebook's widget use it.

import type { Child, Control } from "../core/types.js";
import type { StepsView } from "../generated.js";

export type StepRequest = { type: "answer"; text: string } | { type: "another" };

export interface PanelOptions {
  /** Resolves once Python has replied. `advice` is shown if the step is still the same. */
  send: (request: StepRequest) => Promise<{ refused?: string; advice?: string | null }>;
  /** Leave the steps before their end. Without it the panel has no cross. */
  close?: () => unknown;
  /** The button under the celebration. */
  onward: () => Child;
  /** What stands before the question, such as the child's animal. */
  badge?: HTMLElement;
  /** For the youngest: a key for each number up to this one, which answers in a single tap. */
  oneTap?: number;
  /** Say each step even while Read aloud is off. */
  speaks?: boolean;
  /** End with no tune and no confetti. */
  calm?: boolean;
}

/** It fills the element that it is put in. */
export type StepsPanel = (options: PanelOptions) => Control<StepsView> & { focus: () => void };
