from bot.parsing.formats.reading import read_text, text_of


def read_file(system, data):
    return read_text(system, text_of(data))
