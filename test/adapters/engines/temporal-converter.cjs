const { CompositePayloadConverter, defaultPayloadConverter } = require("@temporalio/common");
const { decode, encode } = require("@temporalio/common/lib/encoding");

/** A user's own converter, for the values that `exotic` in plan.ts makes. */
const own = {
  encodingType: "json/exotic",
  toPayload(value) {
    if (!value?.exotic) return undefined;
    const { sum, id, at, tags } = value;
    const data = encode(JSON.stringify([sum, id.toString(16), at.getTime(), [...tags.keys()]]));
    return { metadata: { encoding: encode(this.encodingType) }, data };
  },
  fromPayload({ data }) {
    const [sum, id, at, tags] = JSON.parse(decode(data));
    return { exotic: true, sum, id: BigInt(`0x${id}`), at: new Date(at), tags: new Set(tags) };
  },
};

exports.payloadConverter = new CompositePayloadConverter(own, ...defaultPayloadConverter.converters);
