export async function price(items: string[]): Promise<number> {
  console.log("Pricing the order");
  return items.length * 60;
}

export async function charge({ card, total }: { card: string; total: number }): Promise<string> {
  console.log(`Charging the ${card} card`);
  if (card === "expired") throw new Error("The card was declined");
  return `Charged ${total} to the ${card} card`;
}
