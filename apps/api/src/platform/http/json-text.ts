/** JSON that the database has written. A route sends it as it is, which spares parsing it and writing it again. */
export class JsonText<Value> {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  parse(): Value {
    return JSON.parse(this.text) as Value;
  }
}
