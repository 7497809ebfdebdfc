//! The words by which headings, titles and numbers are known, whatever the deck's language.

/// What a heading says of its column.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    /// That it is a list's words. Few lists have such a word.
    Listing,
    /// That it is in a language.
    Language,
    /// That it numbers the rows.
    Counter,
    /// That it is the teacher's own.
    Notes,
    /// What else it holds. A list may well have such a word.
    Topic,
}

/// One meaning on each line. A row whose cells have the same meaning is a word and its translation.
const HEADINGS: &[(Kind, &str)] = &[
    (
        Kind::Listing,
        "word words wordlist vocabulary vocab wort wörter wörterliste vokabel vokabeln wortschatz lernwörter mot mots vocabulaire palabra palabras vocabulario parola parole vocabolario palavra woord słówko słowo kelime слово слова лексика 单词 生词 词语 単語 كلمة الكلمة מילה शब्द คำ คำศัพท์",
    ),
    (
        Kind::Listing,
        "term terms begriff begriffe terme termes término términos termine термин",
    ),
    (
        Kind::Listing,
        "translation translations übersetzung traduction traducción traduzione tradução vertaling tłumaczenie çeviri перевод 翻译 訳 ترجمة الترجمة תרגום अनुवाद คำแปล",
    ),
    (
        Kind::Listing,
        "meaning meanings definition definitions bedeutung erklärung sens signification définition significado definición significato значение определение 意思 意味 معنى المعنى פירוש अर्थ ความหมาย",
    ),
    (
        Kind::Listing,
        "pinyin romaji transliteration transcription pronunciation aussprache lautschrift prononciation pronunciación ipa транскрипция 拼音",
    ),
    (Kind::Listing, "hanzi kanji 汉字 漢字"),
    (Kind::Listing, "kana hiragana katakana furigana かな 読み"),
    (
        Kind::Language,
        "english englisch anglais inglés inglese inglês engels engelsk engelska englanti angielski anglicky angol engleză saesneg béarla ingilizce английский англійська 英语 英文 英語",
    ),
    (
        Kind::Language,
        "german deutsch allemand alemán tedesco alemão duits немецкий",
    ),
    (
        Kind::Language,
        "french französisch français francais francés francese francês frans французский",
    ),
    (
        Kind::Language,
        "spanish spanisch espagnol español espanol castellano spagnolo espanhol spaans испанский",
    ),
    (Kind::Language, "russian russisch russe ruso russo русский"),
    (
        Kind::Language,
        "italian italienisch italien italiano итальянский",
    ),
    (
        Kind::Language,
        "portuguese portugiesisch portugais portugués português португальский",
    ),
    (
        Kind::Language,
        "latin latein lateinisch latín latino латынь",
    ),
    (
        Kind::Language,
        "dutch niederländisch néerlandais neerlandés nederlands",
    ),
    (
        Kind::Language,
        "polish polnisch polonais polaco polski польский",
    ),
    (
        Kind::Language,
        "turkish türkisch turc turco türkçe турецкий",
    ),
    (
        Kind::Language,
        "ukrainian ukrainisch ukrainien ucraniano украинский українська",
    ),
    (
        Kind::Language,
        "greek griechisch grec griego греческий ελληνικά",
    ),
    (
        Kind::Language,
        "chinese mandarin chinesisch chinois chino китайский 中文 汉语",
    ),
    (
        Kind::Language,
        "japanese japanisch japonais japonés японский 日本語",
    ),
    (
        Kind::Language,
        "korean koreanisch coréen coreano корейский 한국어",
    ),
    (
        Kind::Language,
        "arabic arabisch arabe árabe арабский العربية عربي",
    ),
    (Kind::Language, "hebrew hebräisch hébreu hebreo иврит עברית"),
    (Kind::Language, "hindi хинди हिन्दी हिंदी"),
    (
        Kind::Language,
        "thai thailändisch thaï tailandés тайский ไทย",
    ),
    (Kind::Language, "swedish schwedisch svenska"),
    (Kind::Language, "danish dänisch dansk"),
    (Kind::Language, "norwegian norwegisch norsk"),
    (Kind::Language, "finnish finnisch suomi"),
    (Kind::Language, "czech tschechisch česky čeština"),
    (Kind::Language, "hungarian ungarisch magyar"),
    (Kind::Language, "romanian rumänisch română"),
    (Kind::Language, "welsh cymraeg"),
    (Kind::Language, "irish gaeilge"),
    (Kind::Counter, "# № nr nº n° id index lfd lp 序号 番号"),
    (
        Kind::Notes,
        "note notes comment comments remark remarks tags notiz notizen bemerkung bemerkungen anmerkung anmerkungen kommentar remarque remarques commentaire commentaires nota notas comentario comentarios observaciones заметки примечание примечания комментарий",
    ),
    (
        Kind::Topic,
        "question questions frage fragen pregunta preguntas domanda вопрос",
    ),
    (
        Kind::Topic,
        "answer answers solution antwort antworten lösung réponse réponses respuesta respuestas solución risposta ответ решение",
    ),
    (
        Kind::Topic,
        "sum task problem exercise aufgabe aufgaben rechnung calcul exercice operación ejercicio задание задача",
    ),
    (
        Kind::Topic,
        "result value ergebnis wert résultat valeur resultado valor результат",
    ),
    (Kind::Topic, "front vorderseite recto anverso"),
    (Kind::Topic, "back rückseite verso reverso"),
    (
        Kind::Topic,
        "picture pictures image images photo emoji bild bilder foto imagen картинка фото",
    ),
    (Kind::Topic, "symbol symbols symbole símbolo символ"),
    (Kind::Topic, "name names namen nom nombre nome имя название"),
    (
        Kind::Topic,
        "number numbers zahl zahlen nummer numéro número numero число номер",
    ),
    (
        Kind::Topic,
        "example examples sentence beispiel beispielsatz satz exemple phrase ejemplo frase пример",
    ),
    (
        Kind::Topic,
        "category class type kategorie wortart catégorie categoría категория",
    ),
    (
        Kind::Topic,
        "unit lesson chapter lektion kapitel unité leçon unidad lección урок",
    ),
    (
        Kind::Topic,
        "country countries land länder pays país países страна",
    ),
    (Kind::Topic, "capital capitals hauptstadt capitale столица"),
    (
        Kind::Topic,
        "animal animals tier tiere animaux animales животное животные",
    ),
    (
        Kind::Topic,
        "colour colours color colors farbe farben couleur couleurs colores цвет цвета",
    ),
    (Kind::Topic, "element elements élément elemento элемент"),
    (
        Kind::Topic,
        "fraction fractions bruch brüche fracción дробь",
    ),
    (Kind::Topic, "decimal dezimalzahl décimal"),
    (
        Kind::Topic,
        "verb verbs verben verbe verbes verbo verbos глагол",
    ),
    (
        Kind::Topic,
        "infinitive infinitiv grundform infinitif infinitivo инфинитив",
    ),
    (Kind::Topic, "past präteritum prétérit pretérito"),
    (Kind::Topic, "participle partizip participe participio"),
    (
        Kind::Topic,
        "noun nomen substantiv sustantivo существительное",
    ),
    (
        Kind::Topic,
        "adjective adjektiv adjectif adjetivo прилагательное",
    ),
    (
        Kind::Topic,
        "opposite antonym gegenteil contraire contrario антоним",
    ),
    (Kind::Topic, "synonym synonyme sinónimo синоним"),
    (Kind::Topic, "formula formel formule fórmula формула"),
    (Kind::Topic, "quantity größe grandeur magnitud величина"),
    (Kind::Topic, "state bundesland état estado штат"),
    (Kind::Topic, "author autor auteur автор"),
    (
        Kind::Topic,
        "event ereignis événement acontecimiento событие",
    ),
    (Kind::Topic, "singular einzahl singulier"),
    (Kind::Topic, "plural mehrzahl pluriel"),
    (Kind::Topic, "column field spalte colonne columna столбец"),
];
/// Above one column, these are never one of its words.
const NAMES_OF_LISTS: &str = "words wordlist vocabulary vocab terms symbols wörter wörterliste vokabeln wortschatz \
    lernwörter begriffe mots vocabulaire palabras vocabulario слова лексика 单词 生词 単語 คำศัพท์";
/// Above one column, these may name all of its words.
const NAMES_OF_GROUPS: &str = "name names namen vorname prénom prénoms nombres имя имена animals tiere animaux \
    animales животные colours colors farben couleurs colores countries länder países verbs verben verbes verbos";
/// Languages in short. Some are words too.
const LANGUAGE_CODES: &str = "en eng engl ang de deu dt ger fr fra fre frz franz es esp spa span sp it ita ital \
    ru rus russ la lat nl pl pt tr ar zh ja jp l1 l2 англ рус нем";
/// Among these, a language is a subject at school.
const SUBJECTS: &str = "maths math mathematics art music history science geography biology mathe kunst musik \
    geschichte erdkunde biologie musique histoire matemáticas música historia математика музыка история";
/// With a number, these name a part of a course.
const PARTS: &str = "unit lesson chapter week topic module list part page section class year grade level phase set test \
    lektion kapitel woche thema einheit liste teil seite klasse unité leçon chapitre semaine partie classe séquence \
    unidad lección capítulo semana tema lista parte lezione unità урок тема раздел глава неделя список класс";
/// From 1 on: in words, in other digits, and as the elements have them.
const NUMBERS: [&str; 14] = [
    "hydrogen wasserstoff hydrogène hidrógeno водород one first eins ein erste un une premier uno una primero primo um uma een unus один одна первый jeden bir ett en yksi ένα i 一 いち 하나 일 واحد ١ אחת אחד एक १ หนึ่ง ๑",
    "helium hélium helio гелий two second zwei zweite deux deuxième dos segundo due secondo dois duas twee duo два две второй dwa iki två to kaksi δύο ii 二 に 둘 이 اثنان ٢ שתיים שניים दो २ สอง ๒",
    "three third drei dritte trois troisième tres tercero tre terzo três drie три третий trzy üç kolme τρία iii 三 さん 셋 삼 ثلاثة ٣ שלוש שלושה तीन ३ สาม ๓",
    "four fourth vier quatre cuatro quattro четыре",
    "five fifth fünf cinq cinco cinque пять",
    "six sixth sechs seis sei шесть",
    "seven sieben sept siete sette семь",
    "eight acht huit ocho otto восемь",
    "nine neun neuf nueve nove девять",
    "ten zehn dix diez dieci десять",
    "eleven elf onze once undici одиннадцать",
    "twelve zwölf douze doce dodici двенадцать",
    "thirteen dreizehn treize trece tredici тринадцать",
    "fourteen vierzehn quatorze catorce quattordici четырнадцать",
];
/// With these a phrase begins, and goes on after a comma.
const EXCLAMATIONS: &str = "yes no hello hi sorry well oh ja nein hallo danke oui non salut bonjour merci pardon \
    sí hola gracias perdón да нет привет спасибо";

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// The words of `text` in lower case, without numbers.
fn words(text: &str) -> Vec<String> {
    let parts = |it: char| {
        it.is_whitespace() || it.is_ascii_digit() || it.is_ascii_punctuation() && it != '#'
    };
    text.split(parts)
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// What `text` says as a heading: its kind, and a number that is the same for the same meaning.
pub fn as_heading(text: &str) -> Option<(Kind, usize)> {
    // `no` alone is a word.
    let words = if matches!(text, "No." | "no." | "№ п/п") {
        vec!["nr".into()]
    } else {
        words(text)
    };
    let is_said = |(kind, list): &(Kind, &str)| match kind {
        Kind::Listing | Kind::Language | Kind::Notes => words.iter().any(|word| is_in(list, word)),
        Kind::Counter | Kind::Topic => {
            words.len() <= 2 && words.last().is_some_and(|word| is_in(list, word))
        }
    };
    // `English word` is not `German word`, so a language counts first.
    let language = HEADINGS
        .iter()
        .position(|heading| heading.0 == Kind::Language && is_said(heading));
    let position = language
        .or_else(|| HEADINGS.iter().position(is_said))
        .filter(|_| {
            words.len()
                <= if text.ends_with(['.', '!', '?']) {
                    2
                } else {
                    3
                }
        })?;
    Some((HEADINGS[position].0, position))
}

/// Whether `text` is such as `Vocabulary` or `Spelling words`.
pub fn names_a_list(text: &str) -> bool {
    let words = words(text);
    let is_word_list = words
        .windows(2)
        .any(|pair| pair[0] == "word" && pair[1] == "list");
    is_word_list || words.len() <= 4 && words.iter().any(|word| is_in(NAMES_OF_LISTS, word))
}

/// Whether `text` is such as `Names` or `Animals`.
pub fn names_a_group(text: &str) -> bool {
    is_in(NAMES_OF_GROUPS, &text.to_lowercase())
}

/// Whether `text` is such as `EN` or `Engl.`.
pub fn is_a_language_code(text: &str) -> bool {
    is_in(LANGUAGE_CODES, text.to_lowercase().trim_end_matches('.'))
}

/// Whether `text` is such as `maths`.
pub fn is_a_subject(text: &str) -> bool {
    words(text).iter().any(|word| is_in(SUBJECTS, word))
}

/// Whether `text` is such as `Unit 3` or `Animals, week 2`, and no sentence such as `Turn to page 10.`
pub fn names_a_part(text: &str) -> bool {
    if !text.contains(|it: char| it.is_ascii_digit()) {
        return false;
    }
    let lower = text.to_lowercase();
    let is_sentence = text.ends_with(['.', '!', '?']);
    lower
        .split_inclusive(|it: char| it.is_ascii_digit())
        .filter_map(|part| part.strip_suffix(|it: char| it.is_ascii_digit()))
        .take(if is_sentence { 1 } else { usize::MAX })
        .filter(|before| !is_sentence || before.split_whitespace().count() == 1)
        .filter_map(|before| before.split_whitespace().last())
        .any(|word| is_in(PARTS, word) || word.ends_with('第'))
}

/// Whether `text` is what stands before the sum of a column.
pub fn names_a_total(text: &str) -> bool {
    matches!(&words(text)[..], [word] if is_in("total gesamt insgesamt totale итого всего", word))
}

/// Whether `text` is this small number in words.
pub fn spells(number: usize, text: &str) -> bool {
    let list = NUMBERS.get(number.wrapping_sub(1));
    list.is_some_and(|list| {
        words(text).iter().any(|word| is_in(list, word)) && words(text).len() <= 2
    })
}

/// Whether `text` is such as `yes` or `hello`.
pub fn is_an_exclamation(text: &str) -> bool {
    is_in(EXCLAMATIONS, &text.trim().to_lowercase())
}
