/** Works the editor in a page with the real mouse. Places are in the level's metres. */
export class Builder {
  constructor(page) {
    this.page = page;
  }

  press(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  /** The editor draws on the frame after a change, and only then is its camera known. */
  async pixelOf([x, y]) {
    await this.page.getByRole('application', { name: 'Level' }).waitFor();
    const { left, right, top, bottom } = await this.page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return window.throughline.shown().camera.box;
    });
    const { width, height } = this.page.viewportSize();
    return [((x - left) / (right - left)) * width, ((top - y) / (top - bottom)) * height];
  }

  /** Picks something from the palette, and with it clicks on a place, or drags from there to another. */
  async use(name, from, to = from) {
    await this.press(name);
    const [start, end] = [await this.pixelOf(from), await this.pixelOf(to)];
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    await this.page.mouse.move(...end);
    await this.page.mouse.up();
  }

  async type(label, text) {
    await this.page.getByLabel(label, { exact: true }).fill(text);
    await this.page.keyboard.press('Enter');
  }
}
