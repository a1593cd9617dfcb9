// Through `globalThis`, because the bundler gives plain `Intl.Segmenter` the class below.
const { Intl: original } = globalThis;

/** Five modules each make a segmenter as they load, and the first takes a tenth of the launch. */
class LazySegmenter {
  private readonly options: ConstructorParameters<typeof original.Segmenter>;
  private segmenter: InstanceType<typeof original.Segmenter> | undefined;

  constructor(...options: ConstructorParameters<typeof original.Segmenter>) {
    this.options = options;
  }

  segment(text: string): Intl.Segments {
    this.segmenter ??= new original.Segmenter(...this.options);
    return this.segmenter.segment(text);
  }
}

export { LazySegmenter as 'Intl.Segmenter' };
