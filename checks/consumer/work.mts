let turn = 0;

export function nextTurn(): number {
  return turn++;
}

export function double(value: number): number {
  return value * 2;
}
