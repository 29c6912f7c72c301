"""A GGUF model under llama.cpp, asked through its own chat template."""

from itertools import takewhile

import llama_cpp
import numpy
from llama_cpp.llama_chat_format import Jinja2ChatFormatter

TOKENS, CHATS = 4096, 16


class LocalModel:
    """The chats of one call share what their prompts begin with, and are answered side by side for speed."""

    def __init__(self, path):
        self.llama = llama = llama_cpp.Llama(path, n_ctx=8, verbose=False)
        eos, bos = (self.text([token]) if token >= 0 else "" for token in (llama.token_eos(), llama.token_bos()))
        # Some templates give the date, which would change the figures from day to day.
        template = llama.metadata["tokenizer.chat_template"].replace("strftime_now", "fixed_date")
        self.template = Jinja2ChatFormatter(template, eos, bos)
        settings = llama_cpp.llama_context_default_params()
        settings.n_ctx = settings.n_batch = TOKENS
        settings.n_threads = settings.n_threads_batch = 1
        settings.n_seq_max, settings.kv_unified = CHATS, True
        settings.flash_attn_type = llama_cpp.LLAMA_FLASH_ATTN_TYPE_DISABLED
        self.context = llama_cpp.llama_init_from_model(llama.model, settings)
        self.batch = llama_cpp.llama_batch_init(TOKENS, 0, CHATS)

    def text(self, tokens):
        return self.llama.detokenize(tokens, special=True).decode(errors="replace")

    def prompt(self, system, tools, request):
        messages = [{"role": "system", "content": system}, {"role": "user", "content": request}]
        options = {"enable_thinking": False, "fixed_date": lambda _: "1 June 2026"}
        prompt = self.template(messages=messages, tools=tools, **options).prompt
        return self.llama.tokenize(prompt.encode(), add_bos=False, special=True)

    def replies(self, prompts, is_enough):
        """The likeliest token each time, until the model ends or `is_enough(text, count of tokens)`."""
        llama_cpp.llama_memory_clear(llama_cpp.llama_get_memory(self.context), True)
        columns = zip(*(prompt[:-1] for prompt in prompts), strict=False)
        shared = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
        rows = [(token, at, range(len(prompts)), False) for at, token in enumerate(shared)]
        for chat, prompt in enumerate(prompts):
            rows += [(prompt[at], at, [chat], at == len(prompt) - 1) for at in range(len(shared), len(prompt))]
        replies, vocabulary = [[] for _ in prompts], llama_cpp.llama_model_get_vocab(self.llama.model)
        while rows:
            chosen, rows = self._next_tokens(rows), []
            for chat, token in chosen.items():
                if not llama_cpp.llama_vocab_is_eog(vocabulary, token):
                    reply = replies[chat]
                    reply.append(token)
                    if not is_enough(self.text(reply), len(reply)):
                        rows.append((token, len(prompts[chat]) + len(reply) - 1, [chat], True))
        return [self.text(reply) for reply in replies]

    def _next_tokens(self, rows):
        """A row is a token, its place, the chats that have it, and whether it is the last of its chat."""
        batch = self.batch
        assert len(rows) <= TOKENS, "the prompts are too long"
        batch.n_tokens = len(rows)
        for row, (token, at, chats, is_last) in enumerate(rows):
            batch.token[row], batch.pos[row], batch.n_seq_id[row], batch.logits[row] = token, at, len(chats), is_last
            for index, chat in enumerate(chats):
                batch.seq_id[row][index] = chat
        if failure := llama_cpp.llama_decode(self.context, batch):
            raise RuntimeError(f"llama_decode returned {failure}")
        return {chats[0]: int(self.logits(row).argmax()) for row, (*_, chats, is_last) in enumerate(rows) if is_last}

    def logits(self, row):
        return numpy.ctypeslib.as_array(llama_cpp.llama_get_logits_ith(self.context, row), (self.llama.n_vocab(),))
