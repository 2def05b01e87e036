import { useSyncExternalStore } from "react";

export interface Preference {
  read(): string;
  write(value: string): void;
  useValue(): string;
}

/** A setting kept in this browser and shared by its tabs. Where storage is blocked, it lasts until a reload. */
export function preference(name: string, fallback: string): Preference {
  const listeners = new Set<() => void>();
  let unsaved: string | undefined;

  function read(): string {
    try {
      return unsaved ?? localStorage.getItem(name) ?? fallback;
    } catch {
      return fallback;
    }
  }

  function write(value: string): void {
    try {
      localStorage.setItem(name, value);
    } catch {
      unsaved = value;
    }
    for (const notify of listeners) notify();
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    window.addEventListener("storage", listener);
    return () => {
      listeners.delete(listener);
      window.removeEventListener("storage", listener);
    };
  }

  return { read, write, useValue: () => useSyncExternalStore(subscribe, read, () => fallback) };
}
