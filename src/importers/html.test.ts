import fc from "fast-check";
import { expect, it } from "vitest";
import { cleanHtml, textToHtml } from "./html";

it.each([
  ["<p>Has the <b>key</b> &amp; a map.</p>", "<p>Has the <b>key</b> &amp; a map.</p>"],
  ["<p>a<script>alert(1)</script>b</p>", "<p>ab</p>"],
  ['<P onclick="alert(1)" style="x">a</P>', "<p>a</p>"],
  ['<img src=x onerror=alert(1)><a href="javascript:alert(1)">a</a>', "a"],
  ["<scr<script></script>ipt>a", "&lt;script&gt;a"],
  ["1 < 2 <b>and", "1 &lt; 2 <b>and</b>"],
  ["</div></section>a", "a"],
  ['<section id="s" class="secret">a</section>', '<section class="secret">a</section>'],
])("cleans %j", (html, clean) => {
  expect(cleanHtml(html)).toBe(clean);
});

it("leaves no markup but bare tags from its list, whatever it is given", () => {
  const scrap = fc.constantFrom(
    ...'< > </ <p <b> </b> <script> </script> <svg <img <!-- --> " = onerror &lt; x'.split(" "),
    " ",
  );
  const property = fc.property(fc.string({ unit: scrap, size: "medium" }), (html) => {
    expect(cleanHtml(html).replace(/<\/?[pb]>/g, "")).not.toMatch(/[<>]/);
  });
  fc.assert(property, { seed: 1928, numRuns: 1000 });
});

it("keeps text as text", () => {
  expect(textToHtml("<b> & c\r\nd\n\n\ne")).toBe("<p>&lt;b&gt; &amp; c<br>d</p><p>e</p>");
});
