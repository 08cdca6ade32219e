//40a5e6ac9e60aa69
"use strict";var IS=Object.create;var is=Object.defineProperty;var RS=Object.getOwnPropertyDescriptor;var PS=Object.getOwnPropertyNames;var CS=Object.getPrototypeOf,NS=Object.prototype.hasOwnProperty;var N=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(r){throw n=[r],r}};var D=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},Ar=(e,t)=>{for(var n in t)is(e,n,{get:t[n],enumerable:!0})},Pp=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t==
"function")for(let o of PS(t))!NS.call(e,o)&&o!==n&&is(e,o,{get:()=>t[o],enumerable:!(r=RS(t,o))||r.enumerable});return e};var Pt=(e,t,n)=>(n=e!=null?IS(CS(e)):{},Pp(t||!e||!e.__esModule?is(n,"default",{value:e,enumerable:!0}):n,e)),LS=e=>Pp(is({},"__esModule",{value:!0}),e);function fe(e){let t=e instanceof Error?e.message:String(e),n=DS.find(([r])=>r.test(t))?.[1];return n&&!t.includes(n)?`${t.trimEnd()}. ${n}`:t}function oe(e){try{return e()}catch{return}}var J,ge,DS,Y=N(
()=>{"use strict";J=class extends Error{name="InputError"},ge=class extends J{name="UsageError"},DS=[[/ENOSPC|EDQUOT|No space left on device|Disk quota exceeded/,"Free some disk space, then try again."],
[/EROFS|Read-only file system|EACCES: .*, (mkdir|unlink|rename) /,"Make that folder writable, then try again."]]});function Zn(){return process.env.HOME||"/"}function nt(){let{DONEGATE_HOME:e,XDG_STATE_HOME:t}=process.env;return(0,Mn.resolve)(e||(0,Mn.join)(t||(0,Mn.join)(Zn(),".local","state"),"donegate"))}function Ro(){
return(0,Mn.resolve)(__dirname,"..")}function Yt(e=nt()){return(0,Mn.join)(e,"keys")}var Mn,dt=N(()=>{"use strict";Mn=require("node:path")});function Np(e){let t=e.toString();return Cp.test(t)?e.toString("latin1").replace(/[\x80-\xff]+/g,n=>{let r=Buffer.from(n,"latin1");return Cp.test(r.toString())?String.fromCharCode(...Array.from(r,o=>63232+
o)):r.toString()}):t}var Cp,Lp=N(()=>{"use strict";Cp=/[\uF780-\uF7FF\uFFFD]/});function Ru(e,t){return MS("git",FS(e,t),`git ${e[0]}`,t).stdout}function jp(e,t){try{return Np(Ru(e,t)).replace(/\n$/,"")}catch(n){if(n instanceof Er)return;throw n}}function FS(e,{settings:t=[]}){return[
...["core.fsmonitor=false",...t].flatMap(n=>["-c",n]),...e]}function MS(e,t,n,{cwd:r,env:o,input:i},s){let a=Object.entries(process.env).filter(([l])=>!/^GIT_(?!CONFIG_|EXEC_PATH|CEILING)/.test(l)),u=(0,Dp.spawnSync)(
e,t,{cwd:r,input:i,stdio:s,env:{...Object.fromEntries(a),LC_ALL:"C",GIT_OPTIONAL_LOCKS:"0",...o},maxBuffer:2**30});if(u.status===0)return u;if(!u.pid||u.status===jS)throw new J(`Could not start git in\
 ${r}. Check that the folder exists and git is on PATH.`);let c=String(u.stderr).trim()||u.error?.message||u.signal;throw Object.assign(new Er(`${n} failed: ${c}`),{status:u.status})}var Dp,Er,jS,Pu=N(
()=>{"use strict";Dp=require("node:child_process");Y();Lp();Er=class extends Error{status=null},jS=127});var ss=D((uL,Bp)=>{"use strict";var ZS=["||","&&",";;&",";;",";&","|&","<(",">(","<<<","<<-","<<",">>",">&",">|","&>>","&>","<&","<>","&",";","(",")","|","<",">"],Nu=/[\n\r\u2028\u2029]/,US=/[\s#!"$&'():;<=>@\\^`|~]/g;
Bp.exports=function(t){var n=!1;return t.map(function(r){if(n&&typeof r=="string"&&Nu.test(r))throw new TypeError("a token after a `comment` must not contain line terminators");if(r==="")return"''";if(r&&
typeof r=="object"){if("op"in r&&r.op==="glob"){if(typeof r.pattern!="string")throw new TypeError("glob token requires a string `pattern`");if(Nu.test(r.pattern))throw new TypeError("glob `pattern` mu\
st not contain line terminators");return r.pattern===""?"''":r.pattern.replace(US,"\\$&")}if("op"in r&&typeof r.op=="string"){if(ZS.indexOf(r.op)<0)throw new TypeError("invalid `op` value: "+JSON.stringify(
r.op));return r.op.replace(/[\s\S]/g,"\\$&")}if("comment"in r&&typeof r.comment=="string"){if(Nu.test(r.comment))throw new TypeError("`comment` must not contain line terminators");return n=!0,"#"+r.comment}
throw new TypeError("unrecognized object token shape")}return/'/.test(r)&&/!/.test(r)?"'"+r.replace(/'/g,`'"'"'`)+"'":/["\s\\]/.test(r)&&!/'/.test(r)?"'"+r+"'":/["'\s]/.test(r)?'"'+r.replace(/(["\\$`])/g,
"\\$1")+'"':String(r).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g,"$1\\$2")}).join(" ")}});var Xp=D((cL,Kp)=>{"use strict";var Jp="(?:"+["\\|\\|","\\&(?:\\&|>>?)",";;\\&?","[;|]\\&","\\<\\(","\\<\\<\\<","\\<\\<-","\\<\\<(?!\\()",">>",">[&|(]","<[&>]","[&;()|<>]"].join("|")+")",qp=new RegExp(
"^"+Jp+"$"),Vp="|&;()<> \\t",BS="'([^']*?)'",Wp="(?:\\\\[\\s\\S]|[^\\\\'])*?",Hp="\\$'"+Wp+"'",as=new RegExp("\\$'"+Wp+"(?:(')|\\\\?$)","g"),qS="abeEfnrtv",VS=`\x07\b\x1B\x1B\f
\r	\v`,HS=/^#$/,Lu="'",Gp='"',Co="$",Bn="",GS=4294967296;for(Du=0;Du<4;Du++)Bn+=(GS*Math.random()).toString(16);var Du,JS=new RegExp("^"+Bn);function WS(e,t){for(var n=t.lastIndex,r=[],o;o=t.exec(e);)
r[r.length]=o,t.lastIndex===o.index&&(t.lastIndex+=1);return t.lastIndex=n,r}function KS(e,t,n){var r=typeof e=="function"?e(n):e[n];return typeof r>"u"&&n!=""?r="":typeof r>"u"&&(r="$"),typeof r=="ob\
ject"?t+Bn+JSON.stringify(r)+Bn:t+r}var XS=/\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;function YS(e,t){var n=t.charAt(0);if(n==="c"){var r=t.
charAt(1);return r==="?"?"\x7F":String.fromCharCode(r.charCodeAt(0)&31)}if(n==="x"||n==="u"||n==="U"){var o=parseInt(t.slice(1),16);return o>1114111?e:String.fromCharCode.apply(null,o>65535?[55232+(o>>
10),56320+(o&1023)]:[o])}if(n>="0"&&n<="7")return String.fromCharCode(parseInt(t,8)&255);var i=qS.indexOf(t);return i<0?t:VS.charAt(i)}function QS(e){return e.replace(XS,YS).split("\0")[0]}function e$(e,t){
return as.lastIndex=t,!!as.exec(e)[1]}function t$(e,t,n){n||(n={});var r=n.escape||"\\",o=n.splitUnquoted===!0?` 	
`:typeof n.splitUnquoted=="string"?n.splitUnquoted:"",i="(\\"+r+`['"$\\`+r+Vp+"]|\\$\\$|\\$(?!"+Hp.slice(2)+`)|[^\\s'"$`+Vp+"])+",s='"(?:\\'+r+'[\\s\\S]|[^"\\'+r+'])*"',a=new RegExp(["("+Jp+")","("+Hp+
"|"+i+"|"+s+"|"+BS+")+"].join("|"),"g"),u=WS(e,a);if(u.length===0)return[];t||(t={});var c=!1;return u.map(function(l){var f=l[0];if(!f||c)return;if(qp.test(f))return{op:f};var d=!1,p=!1,m="",y=[],w=!1,
O=null,z=!1,k;function j(){k+=1;var L,M,x=f.charAt(k);if(x==="{"){if(k+=1,f.charAt(k)==="}")throw new Error("Bad substitution: "+f.slice(k-2,k+1));var b=1;for(L=k;b>0&&L<f.length;)f.charAt(L)==="{"&&f.
charAt(L-1)==="$"?b+=1:f.charAt(L)==="}"&&(b-=1),L+=1;if(b!==0)throw new Error("Bad substitution: "+f.slice(k));L-=1,M=f.slice(k,L),k=L}else if(/[*@#?$!-]/.test(x))M=x;else{var K=f.slice(k);L=K.match(
/[^\w\d_]/),L?(M=K.slice(0,L.index),k+=L.index-1):(M=K,k=f.length)}return KS(t,"",M)}function S(){if(O!==null){if(O===0)m!==""&&(y[y.length]=m,m="");else{y[y.length]=m,m="";for(var L=1;L<O;L+=1)y[y.length]=
""}O=null}}for(k=0;k<f.length;k++){var _=f.charAt(k);if(o&&_!==Co&&S(),z=z||!d&&(_==="*"||_==="?"),p)m+=_,p=!1;else if(d)_===d?d=!1:d==Lu?m+=_:_===r?(k+=1,_=f.charAt(k),_===Gp||_===r||_===Co?m+=_:m+=r+
_):_===Co?m+=j():m+=_;else if(_===Gp||_===Lu)d=_,w=!0;else{if(qp.test(_))return{op:f};if(HS.test(_)){c=!0;var A={comment:e.slice(l.index+k+1)};return m.length?[m,A]:[A]}else if(_===r)p=!0;else if(_===
Co&&f.charAt(k+1)===Lu&&e$(f,k))S(),w=!0,m+=QS(f.slice(k+2,as.lastIndex-1)),k=as.lastIndex-1;else if(_===Co){var E=j();if(!o)m+=E;else for(var v=0;v<E.length;v+=1){var g=E.charAt(v);o.indexOf(g)<0?(S(),
m+=g):O===null?O=g===" "||g==="	"||g===`
`?0:1:g!==" "&&g!=="	"&&g!==`
`&&(O+=1)}}else m+=_}}if(z)return{op:"glob",pattern:m};if(o){if(O!==null&&O>0){y[y.length]=m,m="";for(var I=1;I<O;I+=1)y[y.length]=""}return(m!==""||w&&y.length===0)&&(y[y.length]=m),y}return m}).reduce(
function(l,f){return typeof f>"u"||[].concat(f).forEach(function(d){l[l.length]=d}),l},[])}Kp.exports=function(t,n,r){var o=t$(t,n,r);return typeof n!="function"?o:o.reduce(function(i,s){if(typeof s==
"object")return i[i.length]=s,i;var a=s.split(RegExp("("+Bn+".*?"+Bn+")","g"));return a.length===1?(i[i.length]=a[0],i):(a.filter(Boolean).forEach(function(u){i[i.length]=JS.test(u)?JSON.parse(u.split(
Bn)[1]):u}),i)},[])}});var us=D(ju=>{"use strict";ju.quote=ss();ju.parse=Xp()});function Fu(e){return!e&&!cs?n$:{lang:e?.lang??cs?.lang,message:e?.message,abortEarly:e?.abortEarly??cs?.abortEarly,abortPipeEarly:e?.abortPipeEarly??cs?.abortPipeEarly}}function o$(e){return r$?.get(
e)}function s$(e){return i$?.get(e)}function u$(e,t){return a$?.get(e)?.get(t)}function No(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||
t==="function"?(e&&Object.getPrototypeOf(e)?.constructor?.name)??"null":t}function ye(e,t,n,r,o){let i=o&&"input"in o?o.input:n.value,s=o?.expected??e.expects??null,a=o?.received??No(i),u={kind:e.kind,
type:e.type,input:i,expected:s,received:a,message:`Invalid ${t}: ${s?`Expected ${s} but r`:"R"}eceived ${a}`,requirement:e.requirement,path:o?.path,issues:o?.issues,lang:r.lang,abortEarly:r.abortEarly,
abortPipeEarly:r.abortPipeEarly},c=e.kind==="schema",l=o?.message??e.message??u$(e.reference,u.lang)??(c?s$(u.lang):null)??r.message??o$(u.lang);l!==void 0&&(u.message=typeof l=="function"?l(u):l),c&&
(n.typed=!1),n.issues?n.issues.push(u):n.issues=[u]}function c$(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function Yp(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&
t!=="prototype"&&t!=="constructor"}function l$(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function De(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["\
~run"]({value:t},Fu())},e}function Lo(e){if(e.path){let t="",n="";for(let r of e.path)if(typeof r.key=="string"||typeof r.key=="number")t+=`${n}${r.key}`,n=".";else return null;return t}return null}function ls(e){
return{kind:"validation",type:"base64",reference:ls,async:!1,expects:null,requirement:p$,message:e,"~run"(t,n){return t.typed&&!this.requirement.test(t.value)&&ye(this,"Base64",t,n),t}}}function Mu(e){
return{kind:"validation",type:"iso_timestamp",reference:Mu,async:!1,expects:null,requirement:d$,message:e,"~run"(t,n){return t.typed&&!this.requirement.test(t.value)&&ye(this,"timestamp",t,n),t}}}function Zu(e,t){
return{kind:"validation",type:"min_entries",reference:Zu,async:!1,expects:`>=${e}`,requirement:e,message:t,"~run"(n,r){if(!n.typed)return n;let o=Object.keys(n.value).length;return n.typed&&o<this.requirement&&
ye(this,"entries",n,r,{received:`${o}`}),n}}}function fs(e,t){return{kind:"validation",type:"min_value",reference:fs,async:!1,expects:`>=${e instanceof Date?e.toJSON():No(e)}`,requirement:e,message:t,
"~run"(n,r){return n.typed&&!(n.value>=this.requirement)&&ye(this,"value",n,r,{received:n.value instanceof Date?n.value.toJSON():No(n.value)}),n}}}function Uu(e){return{kind:"validation",type:"non_emp\
ty",reference:Uu,async:!1,expects:"!0",message:e,"~run"(t,n){return t.typed&&t.value.length===0&&ye(this,"length",t,n,{received:"0"}),t}}}function qn(e,t){return{kind:"transformation",type:"parse_json",
reference:qn,config:e,message:t,async:!1,"~run"(n,r){try{n.value=JSON.parse(n.value,this.config?.reviver)}catch(o){if(o instanceof Error)ye(this,"JSON",n,r,{received:`"${o.message}"`}),n.typed=!1;else
throw o}return n}}}function ps(e,t){return{kind:"validation",type:"regex",reference:ps,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,r){return n.typed&&!this.requirement.test(n.value)&&ye(this,
"format",n,r),n}}}function Bu(e){return{kind:"validation",type:"safe_integer",reference:Bu,async:!1,expects:null,requirement:Number.isSafeInteger,message:e,"~run"(t,n){return t.typed&&!this.requirement(
t.value)&&ye(this,"safe integer",t,n),t}}}function ds(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function je(e,t){return De({...e,fallback:t,"~run"(n,r){let o=e["~run"](n,r);
return o.issues?{typed:!0,value:ds(this,o,r)}:o}})}function Ir(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function Vt(e,t){return!e["~run"]({value:t},m$).issues}function ke(e,t){
return De({kind:"schema",type:"array",reference:ke,expects:"Array",async:!1,item:e,message:t,"~run"(n,r){let o=n.value;if(Array.isArray(o)){n.typed=!0,n.value=[];for(let i=0;i<o.length;i++){let s=o[i],
a=this.item["~run"]({value:s},r);if(a.issues){let u={type:"array",origin:"value",input:o,key:i,value:s};for(let c of a.issues)c.path?c.path.unshift(u):c.path=[u],n.issues?.push(c);if(n.issues||(n.issues=
a.issues),r.abortEarly){n.typed=!1;break}}a.typed||(n.typed=!1),n.value.push(a.value)}}else ye(this,"type",n,r);return n}})}function Rr(e){return De({kind:"schema",type:"boolean",reference:Rr,expects:"\
boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:ye(this,"type",t,n),t}})}function Do(e,t){return De({kind:"schema",type:"custom",reference:Do,expects:"unknown",async:!1,
check:e,message:t,"~run"(n,r){return this.check(n.value)?n.typed=!0:ye(this,"type",n,r),n}})}function Oe(e,t){return De({kind:"schema",type:"literal",reference:Oe,expects:No(e),async:!1,literal:e,message:t,
"~run"(n,r){return c$(n.value,this.literal)?n.typed=!0:ye(this,"type",n,r),n}})}function qu(e,t){return De({kind:"schema",type:"loose_object",reference:qu,expects:"Object",async:!1,entries:e,message:t,
"~run"(n,r){let o=n.value;if(o&&typeof o=="object"){n.typed=!0,n.value={};for(let i in this.entries){let s=this.entries[i],a=i in o;if(a||(s.type==="exact_optional"||s.type==="optional"||s.type==="nul\
lish")&&s.default!==void 0){let u=a?o[i]:Ir(s),c=s["~run"]({value:u},r);if(c.issues){let l={type:"object",origin:"value",input:o,key:i,value:u};for(let f of c.issues)f.path?f.path.unshift(l):f.path=[l],
n.issues?.push(f);if(n.issues||(n.issues=c.issues),r.abortEarly){n.typed=!1;break}}c.typed||(n.typed=!1),n.value[i]=c.value}else if(s.fallback!==void 0)n.value[i]=ds(s);else if(s.type!=="exact_optiona\
l"&&s.type!=="optional"&&s.type!=="nullish"&&(ye(this,"key",n,r,{input:void 0,expected:`"${i}"`,path:[{type:"object",origin:"key",input:o,key:i,value:o[i]}]}),r.abortEarly))break}if(!n.issues||!r.abortEarly)
for(let i in o)Yp(o,i)&&!Object.prototype.hasOwnProperty.call(this.entries,i)&&(n.value[i]=o[i])}else ye(this,"type",n,r);return n}})}function jo(e){return De({kind:"schema",type:"never",reference:jo,
expects:"never",async:!1,message:e,"~run"(t,n){return ye(this,"type",t,n),t}})}function Ht(e,t){return De({kind:"schema",type:"nullable",reference:Ht,expects:`(${e.expects} | null)`,async:!1,wrapped:e,
default:t,"~run"(n,r){return n.value===null&&(this.default!==void 0&&(n.value=Ir(this,n,r)),n.value===null)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function Vu(e,t){return De({kind:"schema",type:"\
nullish",reference:Vu,expects:`(${e.expects} | null | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,r){return(n.value===null||n.value===void 0)&&(this.default!==void 0&&(n.value=Ir(this,n,r)),n.value===
null||n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function Vn(e){return De({kind:"schema",type:"number",reference:Vn,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value==
"number"&&!isNaN(t.value)?t.typed=!0:ye(this,"type",t,n),t}})}function W(e,t){return De({kind:"schema",type:"object",reference:W,expects:"Object",async:!1,entries:e,message:t,"~run"(n,r){let o=n.value;
if(o&&typeof o=="object"){n.typed=!0,n.value={};for(let i in this.entries){let s=this.entries[i],a=i in o;if(a||(s.type==="exact_optional"||s.type==="optional"||s.type==="nullish")&&s.default!==void 0){
let u=a?o[i]:Ir(s),c=s["~run"]({value:u},r);if(c.issues){let l={type:"object",origin:"value",input:o,key:i,value:u};for(let f of c.issues)f.path?f.path.unshift(l):f.path=[l],n.issues?.push(f);if(n.issues||
(n.issues=c.issues),r.abortEarly){n.typed=!1;break}}c.typed||(n.typed=!1),n.value[i]=c.value}else if(s.fallback!==void 0)n.value[i]=ds(s);else if(s.type!=="exact_optional"&&s.type!=="optional"&&s.type!==
"nullish"&&(ye(this,"key",n,r,{input:void 0,expected:`"${i}"`,path:[{type:"object",origin:"key",input:o,key:i,value:o[i]}]}),r.abortEarly))break}}else ye(this,"type",n,r);return n}})}function se(e,t){
return De({kind:"schema",type:"optional",reference:se,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,r){return n.value===void 0&&(this.default!==void 0&&(n.value=Ir(this,n,
r)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function _n(e,t){return De({kind:"schema",type:"picklist",reference:_n,expects:l$(e.map(No),"|"),async:!1,options:e,message:t,"~run"(n,r){
return this.options.includes(n.value)?n.typed=!0:ye(this,"type",n,r),n}})}function $t(e,t,n){return De({kind:"schema",type:"record",reference:$t,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(r,o){
let i=r.value;if(i&&typeof i=="object"){r.typed=!0,r.value={};for(let s in i)if(Yp(i,s)){let a=i[s],u=this.key["~run"]({value:s},o);if(u.issues){let l={type:"object",origin:"key",input:i,key:s,value:a};
for(let f of u.issues)f.path=[l],r.issues?.push(f);if(r.issues||(r.issues=u.issues),o.abortEarly){r.typed=!1;break}}let c=this.value["~run"]({value:a},o);if(c.issues){let l={type:"object",origin:"valu\
e",input:i,key:s,value:a};for(let f of c.issues)f.path?f.path.unshift(l):f.path=[l],r.issues?.push(f);if(r.issues||(r.issues=c.issues),o.abortEarly){r.typed=!1;break}}(!u.typed||!c.typed)&&(r.typed=!1),
u.typed&&(r.value[u.value]=c.value)}}else ye(this,"type",r,o);return r}})}function Hn(e,t){return De({kind:"schema",type:"strict_object",reference:Hn,expects:"Object",async:!1,entries:e,message:t,"~ru\
n"(n,r){let o=n.value;if(o&&typeof o=="object"){n.typed=!0,n.value={};for(let i in this.entries){let s=this.entries[i],a=i in o;if(a||(s.type==="exact_optional"||s.type==="optional"||s.type==="nullish")&&
s.default!==void 0){let u=a?o[i]:Ir(s),c=s["~run"]({value:u},r);if(c.issues){let l={type:"object",origin:"value",input:o,key:i,value:u};for(let f of c.issues)f.path?f.path.unshift(l):f.path=[l],n.issues?.
push(f);if(n.issues||(n.issues=c.issues),r.abortEarly){n.typed=!1;break}}c.typed||(n.typed=!1),n.value[i]=c.value}else if(s.fallback!==void 0)n.value[i]=ds(s);else if(s.type!=="exact_optional"&&s.type!==
"optional"&&s.type!=="nullish"&&(ye(this,"key",n,r,{input:void 0,expected:`"${i}"`,path:[{type:"object",origin:"key",input:o,key:i,value:o[i]}]}),r.abortEarly))break}if(!n.issues||!r.abortEarly){for(let i in o)
if(!Object.prototype.hasOwnProperty.call(this.entries,i)){ye(this,"key",n,r,{input:i,expected:"never",path:[{type:"object",origin:"key",input:o,key:i,value:o[i]}]});break}}}else ye(this,"type",n,r);return n}})}
function C(e){return De({kind:"schema",type:"string",reference:C,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:ye(this,"type",t,n),t}})}function rt(){return De(
{kind:"schema",type:"unknown",reference:rt,expects:"unknown",async:!1,"~run"(e){return e.typed=!0,e}})}function ms(e,t,n){let r=e["~run"]({value:t},Fu(n));if(r.issues)throw new f$(r.issues);return r.value}
function Je(...e){return De({...e[0],pipe:e,"~run"(t,n){for(let r of e)if(r.kind!=="metadata"){if(t.issues&&(r.kind==="schema"||r.kind==="transformation")){t.typed=!1;break}(!t.issues||!n.abortEarly&&
!n.abortPipeEarly)&&(t=r["~run"](t,n))}return t}})}function Ct(e,t,n){let r=e["~run"]({value:t},Fu(n));return{typed:r.typed,success:!r.issues,output:r.value,issues:r.issues}}function Hu(e){let t="";for(let n of e){
t&&(t+=`
`),t+=`\xD7 ${n.message}`;let r=Lo(n);r&&(t+=`
  \u2192 at ${r}`)}return t}var cs,n$,r$,i$,a$,f$,p$,d$,m$,Te=N(()=>{n$={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};f$=class extends Error{constructor(e){super(e[0].message),this.
name="ValiError",this.issues=e}},p$=/^(?:[\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/])*(?:[\da-zA-Z+/]{2}==|[\da-zA-Z+/]{3}=)?$/u,d$=/^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}(?:\.\d{1,9})?(?:Z| ?[+-](?:0\d|1\d|2[0-3])(?::?[0-5]\d)?)$/u;
m$={abortEarly:!0}});function ot(e){return oe(()=>JSON.parse(e))}function B(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var Me=N(()=>{"use strict";Y()});function Wn(e=process.env){return(0,vs.resolve)(e.CLAUDE_CONFIG_DIR||(0,vs.join)(e.HOME||Zn(),".claude"))}var vs,_s=N(()=>{"use strict";vs=require("node:path");dt()});function gt(e){return new TextDecoder().decode(e).replace(/\r\n?/g,`
`)}var xn=N(()=>{"use strict"});function od({cwd:e,env:t}){let n=(s,...a)=>{let u=(0,Mo.join)(...a);return{file:u,values:Qu(u),scope:s,isManaged:s==="managed"}},r=(0,Mo.join)(rd,"managed-settings.d"),o=(oe(()=>(0,ws.readdirSync)(r))??
[]).filter(s=>/^[^.].*\.json$/.test(s)).sort(),i=jp(["rev-parse","--path-format=absolute","--git-common-dir"],{cwd:e});return[...o.reverse().map(s=>n("managed",r,s)),n("managed",rd,"managed-settings.j\
son"),n("local",i?(0,Mo.dirname)(i):e,".claude/settings.local.json"),n("local",e,".claude/settings.local.json"),n("project",e,".claude/settings.json"),n("user",Wn(t),"settings.json")]}function Qu(e){return oe(
()=>JSON.parse(gt((0,ws.readFileSync)(e))))}var ws,Mo,rd,id=N(()=>{"use strict";ws=require("node:fs"),Mo=require("node:path");Y();Pu();xn();_s();rd=process.platform==="darwin"?"/Library/Application Su\
pport/ClaudeCode":"/etc/claude-code"});function sd(e,t){return t.reduce((n,r)=>n&&typeof n=="object"?Reflect.get(n,r):void 0,e)}function ad(e,t,n){let r=e.find(({values:o})=>sd(o,t)!==void 0);return sd(r?.values,t)===n?r:void 0}var _$,ud=N(
()=>{"use strict";_$=Pt(us());dt();xn()});var Zo=D((PL,ld)=>{var w$=Object.prototype.toString;ld.exports=function(t){if(t===void 0)return"undefined";if(t===null)return"null";var n=typeof t;if(n==="boolean")return"boolean";if(n==="string")return"\
string";if(n==="number")return"number";if(n==="symbol")return"symbol";if(n==="function")return $$(t)?"generatorfunction":"function";if(x$(t))return"array";if(z$(t))return"buffer";if(E$(t))return"argum\
ents";if(k$(t))return"date";if(b$(t))return"error";if(S$(t))return"regexp";switch(cd(t)){case"Symbol":return"symbol";case"Promise":return"promise";case"WeakMap":return"weakmap";case"WeakSet":return"we\
akset";case"Map":return"map";case"Set":return"set";case"Int8Array":return"int8array";case"Uint8Array":return"uint8array";case"Uint8ClampedArray":return"uint8clampedarray";case"Int16Array":return"int16\
array";case"Uint16Array":return"uint16array";case"Int32Array":return"int32array";case"Uint32Array":return"uint32array";case"Float32Array":return"float32array";case"Float64Array":return"float64array"}if(A$(
t))return"generator";switch(n=w$.call(t),n){case"[object Object]":return"object";case"[object Map Iterator]":return"mapiterator";case"[object Set Iterator]":return"setiterator";case"[object String Ite\
rator]":return"stringiterator";case"[object Array Iterator]":return"arrayiterator"}return n.slice(8,-1).toLowerCase().replace(/\s/g,"")};function cd(e){return typeof e.constructor=="function"?e.constructor.
name:null}function x$(e){return Array.isArray?Array.isArray(e):e instanceof Array}function b$(e){return e instanceof Error||typeof e.message=="string"&&e.constructor&&typeof e.constructor.stackTraceLimit==
"number"}function k$(e){return e instanceof Date?!0:typeof e.toDateString=="function"&&typeof e.getDate=="function"&&typeof e.setDate=="function"}function S$(e){return e instanceof RegExp?!0:typeof e.
flags=="string"&&typeof e.ignoreCase=="boolean"&&typeof e.multiline=="boolean"&&typeof e.global=="boolean"}function $$(e,t){return cd(e)==="GeneratorFunction"}function A$(e){return typeof e.throw=="fu\
nction"&&typeof e.return=="function"&&typeof e.next=="function"}function E$(e){try{if(typeof e.length=="number"&&typeof e.callee=="function")return!0}catch(t){if(t.message.indexOf("callee")!==-1)return!0}
return!1}function z$(e){return e.constructor&&typeof e.constructor.isBuffer=="function"?e.constructor.isBuffer(e):!1}});var pd=D((CL,fd)=>{"use strict";fd.exports=function(t){return typeof t<"u"&&t!==null&&(typeof t=="object"||typeof t=="function")}});var hd=D((NL,md)=>{"use strict";var dd=pd();md.exports=function(t){dd(t)||(t={});for(var n=arguments.length,r=1;r<n;r++){var o=arguments[r];dd(o)&&O$(t,o)}return t};function O$(e,t){for(var n in t)T$(
t,n)&&(e[n]=t[n])}function T$(e,t){return Object.prototype.hasOwnProperty.call(e,t)}});var vd=D((LL,yd)=>{"use strict";var I$=Zo(),R$=hd();yd.exports=function(e,t){typeof t=="function"&&(t={parse:t});var n=C$(e),r={section_delimiter:"---",parse:L$},o=R$({},r,t),i=o.section_delimiter,s=n.
content.split(/\r?\n/),a=null,u=gd(),c=[],l=[];function f(O){n.content=O,a=[],c=[]}function d(O){l.length&&(u.key=N$(l[0],i),u.content=O,o.parse(u,a),a.push(u),u=gd(),c=[],l=[])}for(var p=0;p<s.length;p++){
var m=s[p],y=l.length,w=m.trim();if(P$(w,i)){if(w.length===3&&p!==0){if(y===0||y===2){c.push(m);continue}l.push(w),u.data=c.join(`
`),c=[];continue}a===null&&f(c.join(`
`)),y===2&&d(c.join(`
`)),l.push(w);continue}c.push(m)}return a===null?f(c.join(`
`)):d(c.join(`
`)),n.sections=a,n};function P$(e,t){return!(e.slice(0,t.length)!==t||e.charAt(t.length+1)===t.slice(-1))}function C$(e){if(I$(e)!=="object"&&(e={content:e}),typeof e.content!="string"&&!D$(e.content))
throw new TypeError("expected a buffer or string");return e.content=e.content.toString(),e.sections=[],e}function N$(e,t){return e?e.slice(t.length).trim():""}function gd(){return{key:"",data:"",content:""}}
function L$(e){return e}function D$(e){return e&&e.constructor&&typeof e.constructor.isBuffer=="function"?e.constructor.isBuffer(e):!1}});var Xn=D((DL,Kn)=>{"use strict";function _d(e){return typeof e>"u"||e===null}function j$(e){return typeof e=="object"&&e!==null}function F$(e){return Array.isArray(e)?e:_d(e)?[]:[e]}function M$(e,t){var n,
r,o,i;if(t)for(i=Object.keys(t),n=0,r=i.length;n<r;n+=1)o=i[n],e[o]=t[o];return e}function Z$(e,t){var n="",r;for(r=0;r<t;r+=1)n+=e;return n}function U$(e){return e===0&&Number.NEGATIVE_INFINITY===1/e}
Kn.exports.isNothing=_d;Kn.exports.isObject=j$;Kn.exports.toArray=F$;Kn.exports.repeat=Z$;Kn.exports.isNegativeZero=U$;Kn.exports.extend=M$});var Pr=D((jL,wd)=>{"use strict";function Uo(e,t){Error.call(this),this.name="YAMLException",this.reason=e,this.mark=t,this.message=(this.reason||"(unknown reason)")+(this.mark?" "+this.mark.toString():
""),Error.captureStackTrace?Error.captureStackTrace(this,this.constructor):this.stack=new Error().stack||""}Uo.prototype=Object.create(Error.prototype);Uo.prototype.constructor=Uo;Uo.prototype.toString=
function(t){var n=this.name+": ";return n+=this.reason||"(unknown reason)",!t&&this.mark&&(n+=" "+this.mark.toString()),n};wd.exports=Uo});var kd=D((FL,bd)=>{"use strict";var xd=Xn();function ec(e,t,n,r,o){this.name=e,this.buffer=t,this.position=n,this.line=r,this.column=o}ec.prototype.getSnippet=function(t,n){var r,o,i,s,a;if(!this.buffer)
return null;for(t=t||4,n=n||75,r="",o=this.position;o>0&&`\0\r
\x85\u2028\u2029`.indexOf(this.buffer.charAt(o-1))===-1;)if(o-=1,this.position-o>n/2-1){r=" ... ",o+=5;break}for(i="",s=this.position;s<this.buffer.length&&`\0\r
\x85\u2028\u2029`.indexOf(this.buffer.charAt(s))===-1;)if(s+=1,s-this.position>n/2-1){i=" ... ",s-=5;break}return a=this.buffer.slice(o,s),xd.repeat(" ",t)+r+a+i+`
`+xd.repeat(" ",t+this.position-o+r.length)+"^"};ec.prototype.toString=function(t){var n,r="";return this.name&&(r+='in "'+this.name+'" '),r+="at line "+(this.line+1)+", column "+(this.column+1),t||(n=
this.getSnippet(),n&&(r+=`:
`+n)),r};bd.exports=ec});var Ce=D((ML,$d)=>{"use strict";var Sd=Pr(),B$=["kind","resolve","construct","instanceOf","predicate","represent","defaultStyle","styleAliases"],q$=["scalar","sequence","mapping"];function V$(e){var t={};
return e!==null&&Object.keys(e).forEach(function(n){e[n].forEach(function(r){t[String(r)]=n})}),t}function H$(e,t){if(t=t||{},Object.keys(t).forEach(function(n){if(B$.indexOf(n)===-1)throw new Sd('Unk\
nown option "'+n+'" is met in definition of "'+e+'" YAML type.')}),this.tag=e,this.kind=t.kind||null,this.resolve=t.resolve||function(){return!0},this.construct=t.construct||function(n){return n},this.
instanceOf=t.instanceOf||null,this.predicate=t.predicate||null,this.represent=t.represent||null,this.defaultStyle=t.defaultStyle||null,this.styleAliases=V$(t.styleAliases||null),q$.indexOf(this.kind)===
-1)throw new Sd('Unknown kind "'+this.kind+'" is specified for "'+e+'" YAML type.')}$d.exports=H$});var Yn=D((ZL,Ed)=>{"use strict";var Ad=Xn(),xs=Pr(),G$=Ce();function tc(e,t,n){var r=[];return e.include.forEach(function(o){n=tc(o,t,n)}),e[t].forEach(function(o){n.forEach(function(i,s){i.tag===o.tag&&
i.kind===o.kind&&r.push(s)}),n.push(o)}),n.filter(function(o,i){return r.indexOf(i)===-1})}function J$(){var e={scalar:{},sequence:{},mapping:{},fallback:{}},t,n;function r(o){e[o.kind][o.tag]=e.fallback[o.
tag]=o}for(t=0,n=arguments.length;t<n;t+=1)arguments[t].forEach(r);return e}function Cr(e){this.include=e.include||[],this.implicit=e.implicit||[],this.explicit=e.explicit||[],this.implicit.forEach(function(t){
if(t.loadKind&&t.loadKind!=="scalar")throw new xs("There is a non-scalar type in the implicit list of a schema. Implicit resolving of such types is not supported.")}),this.compiledImplicit=tc(this,"im\
plicit",[]),this.compiledExplicit=tc(this,"explicit",[]),this.compiledTypeMap=J$(this.compiledImplicit,this.compiledExplicit)}Cr.DEFAULT=null;Cr.create=function(){var t,n;switch(arguments.length){case 1:
t=Cr.DEFAULT,n=arguments[0];break;case 2:t=arguments[0],n=arguments[1];break;default:throw new xs("Wrong number of arguments for Schema.create function")}if(t=Ad.toArray(t),n=Ad.toArray(n),!t.every(function(r){
return r instanceof Cr}))throw new xs("Specified list of super schemas (or a single Schema object) contains a non-Schema object.");if(!n.every(function(r){return r instanceof G$}))throw new xs("Specif\
ied list of YAML types (or a single Type object) contains a non-Type object.");return new Cr({include:t,explicit:n})};Ed.exports=Cr});var Od=D((UL,zd)=>{"use strict";var W$=Ce();zd.exports=new W$("tag:yaml.org,2002:str",{kind:"scalar",construct:function(e){return e!==null?e:""}})});var Id=D((BL,Td)=>{"use strict";var K$=Ce();Td.exports=new K$("tag:yaml.org,2002:seq",{kind:"sequence",construct:function(e){return e!==null?e:[]}})});var Pd=D((qL,Rd)=>{"use strict";var X$=Ce();Rd.exports=new X$("tag:yaml.org,2002:map",{kind:"mapping",construct:function(e){return e!==null?e:{}}})});var bs=D((VL,Cd)=>{"use strict";var Y$=Yn();Cd.exports=new Y$({explicit:[Od(),Id(),Pd()]})});var Ld=D((HL,Nd)=>{"use strict";var Q$=Ce();function eA(e){if(e===null)return!0;var t=e.length;return t===1&&e==="~"||t===4&&(e==="null"||e==="Null"||e==="NULL")}function tA(){return null}function nA(e){
return e===null}Nd.exports=new Q$("tag:yaml.org,2002:null",{kind:"scalar",resolve:eA,construct:tA,predicate:nA,represent:{canonical:function(){return"~"},lowercase:function(){return"null"},uppercase:function(){
return"NULL"},camelcase:function(){return"Null"}},defaultStyle:"lowercase"})});var jd=D((GL,Dd)=>{"use strict";var rA=Ce();function oA(e){if(e===null)return!1;var t=e.length;return t===4&&(e==="true"||e==="True"||e==="TRUE")||t===5&&(e==="false"||e==="False"||e==="FALSE")}function iA(e){
return e==="true"||e==="True"||e==="TRUE"}function sA(e){return Object.prototype.toString.call(e)==="[object Boolean]"}Dd.exports=new rA("tag:yaml.org,2002:bool",{kind:"scalar",resolve:oA,construct:iA,
predicate:sA,represent:{lowercase:function(e){return e?"true":"false"},uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"})});var Md=D((JL,Fd)=>{"use strict";var aA=Xn(),uA=Ce();function cA(e){return 48<=e&&e<=57||65<=e&&e<=70||97<=e&&e<=102}function lA(e){return 48<=e&&e<=55}function fA(e){return 48<=e&&e<=57}function pA(e){
if(e===null)return!1;var t=e.length,n=0,r=!1,o;if(!t)return!1;if(o=e[n],(o==="-"||o==="+")&&(o=e[++n]),o==="0"){if(n+1===t)return!0;if(o=e[++n],o==="b"){for(n++;n<t;n++)if(o=e[n],o!=="_"){if(o!=="0"&&
o!=="1")return!1;r=!0}return r&&o!=="_"}if(o==="x"){for(n++;n<t;n++)if(o=e[n],o!=="_"){if(!cA(e.charCodeAt(n)))return!1;r=!0}return r&&o!=="_"}for(;n<t;n++)if(o=e[n],o!=="_"){if(!lA(e.charCodeAt(n)))return!1;
r=!0}return r&&o!=="_"}if(o==="_")return!1;for(;n<t;n++)if(o=e[n],o!=="_"){if(o===":")break;if(!fA(e.charCodeAt(n)))return!1;r=!0}return!r||o==="_"?!1:o!==":"?!0:/^(:[0-5]?[0-9])+$/.test(e.slice(n))}function dA(e){
var t=e,n=1,r,o,i=[];return t.indexOf("_")!==-1&&(t=t.replace(/_/g,"")),r=t[0],(r==="-"||r==="+")&&(r==="-"&&(n=-1),t=t.slice(1),r=t[0]),t==="0"?0:r==="0"?t[1]==="b"?n*parseInt(t.slice(2),2):t[1]==="x"?
n*parseInt(t,16):n*parseInt(t,8):t.indexOf(":")!==-1?(t.split(":").forEach(function(s){i.unshift(parseInt(s,10))}),t=0,o=1,i.forEach(function(s){t+=s*o,o*=60}),n*t):n*parseInt(t,10)}function mA(e){return Object.
prototype.toString.call(e)==="[object Number]"&&e%1===0&&!aA.isNegativeZero(e)}Fd.exports=new uA("tag:yaml.org,2002:int",{kind:"scalar",resolve:pA,construct:dA,predicate:mA,represent:{binary:function(e){
return e>=0?"0b"+e.toString(2):"-0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0"+e.toString(8):"-0"+e.toString(8).slice(1)},decimal:function(e){return e.toString(10)},hexadecimal:function(e){
return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],decimal:[10,"dec"],hexadecimal:[16,"he\
x"]}})});var Bd=D((WL,Ud)=>{"use strict";var Zd=Xn(),hA=Ce(),gA=new RegExp("^(?:[-+]?(?:0|[1-9][0-9_]*)(?:\\.[0-9_]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9_]+(?:[eE][-+]?[0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_\
]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");function yA(e){return!(e===null||!gA.test(e)||e[e.length-1]==="_")}function vA(e){var t,n,r,o;return t=e.replace(/_/g,"").toLowerCase(),n=t[0]==="-"?-1:
1,o=[],"+-".indexOf(t[0])>=0&&(t=t.slice(1)),t===".inf"?n===1?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY:t===".nan"?NaN:t.indexOf(":")>=0?(t.split(":").forEach(function(i){o.unshift(parseFloat(
i,10))}),t=0,r=1,o.forEach(function(i){t+=i*r,r*=60}),n*t):n*parseFloat(t,10)}var _A=/^[-+]?[0-9]+e/;function wA(e,t){var n;if(isNaN(e))switch(t){case"lowercase":return".nan";case"uppercase":return".N\
AN";case"camelcase":return".NaN"}else if(Number.POSITIVE_INFINITY===e)switch(t){case"lowercase":return".inf";case"uppercase":return".INF";case"camelcase":return".Inf"}else if(Number.NEGATIVE_INFINITY===
e)switch(t){case"lowercase":return"-.inf";case"uppercase":return"-.INF";case"camelcase":return"-.Inf"}else if(Zd.isNegativeZero(e))return"-0.0";return n=e.toString(10),_A.test(n)?n.replace("e",".e"):n}
function xA(e){return Object.prototype.toString.call(e)==="[object Number]"&&(e%1!==0||Zd.isNegativeZero(e))}Ud.exports=new hA("tag:yaml.org,2002:float",{kind:"scalar",resolve:yA,construct:vA,predicate:xA,
represent:wA,defaultStyle:"lowercase"})});var nc=D((KL,qd)=>{"use strict";var bA=Yn();qd.exports=new bA({include:[bs()],implicit:[Ld(),jd(),Md(),Bd()]})});var rc=D((XL,Vd)=>{"use strict";var kA=Yn();Vd.exports=new kA({include:[nc()]})});var Wd=D((YL,Jd)=>{"use strict";var SA=Ce(),Hd=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"),Gd=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][\
0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");function $A(e){return e===null?!1:Hd.exec(e)!==null||Gd.exec(e)!==null}function AA(e){var t,n,r,
o,i,s,a,u=0,c=null,l,f,d;if(t=Hd.exec(e),t===null&&(t=Gd.exec(e)),t===null)throw new Error("Date resolve error");if(n=+t[1],r=+t[2]-1,o=+t[3],!t[4])return new Date(Date.UTC(n,r,o));if(i=+t[4],s=+t[5],
a=+t[6],t[7]){for(u=t[7].slice(0,3);u.length<3;)u+="0";u=+u}return t[9]&&(l=+t[10],f=+(t[11]||0),c=(l*60+f)*6e4,t[9]==="-"&&(c=-c)),d=new Date(Date.UTC(n,r,o,i,s,a,u)),c&&d.setTime(d.getTime()-c),d}function EA(e){
return e.toISOString()}Jd.exports=new SA("tag:yaml.org,2002:timestamp",{kind:"scalar",resolve:$A,construct:AA,instanceOf:Date,represent:EA})});var Xd=D((QL,Kd)=>{"use strict";var zA=Ce();function OA(e){return e==="<<"||e===null}Kd.exports=new zA("tag:yaml.org,2002:merge",{kind:"scalar",resolve:OA})});var em=D((eD,Qd)=>{"use strict";var Qn;try{Yd=require,Qn=Yd("buffer").Buffer}catch{}var Yd,TA=Ce(),oc=`ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=
\r`;function IA(e){if(e===null)return!1;var t,n,r=0,o=e.length,i=oc;for(n=0;n<o;n++)if(t=i.indexOf(e.charAt(n)),!(t>64)){if(t<0)return!1;r+=6}return r%8===0}function RA(e){var t,n,r=e.replace(/[\r\n=]/g,
""),o=r.length,i=oc,s=0,a=[];for(t=0;t<o;t++)t%4===0&&t&&(a.push(s>>16&255),a.push(s>>8&255),a.push(s&255)),s=s<<6|i.indexOf(r.charAt(t));return n=o%4*6,n===0?(a.push(s>>16&255),a.push(s>>8&255),a.push(
s&255)):n===18?(a.push(s>>10&255),a.push(s>>2&255)):n===12&&a.push(s>>4&255),Qn?Qn.from?Qn.from(a):new Qn(a):a}function PA(e){var t="",n=0,r,o,i=e.length,s=oc;for(r=0;r<i;r++)r%3===0&&r&&(t+=s[n>>18&63],
t+=s[n>>12&63],t+=s[n>>6&63],t+=s[n&63]),n=(n<<8)+e[r];return o=i%3,o===0?(t+=s[n>>18&63],t+=s[n>>12&63],t+=s[n>>6&63],t+=s[n&63]):o===2?(t+=s[n>>10&63],t+=s[n>>4&63],t+=s[n<<2&63],t+=s[64]):o===1&&(t+=
s[n>>2&63],t+=s[n<<4&63],t+=s[64],t+=s[64]),t}function CA(e){return Qn&&Qn.isBuffer(e)}Qd.exports=new TA("tag:yaml.org,2002:binary",{kind:"scalar",resolve:IA,construct:RA,predicate:CA,represent:PA})});var rm=D((tD,nm)=>{"use strict";var NA=Ce(),tm=Object.prototype.hasOwnProperty,LA=Object.prototype.toString;function DA(e){if(e===null)return!0;var t={},n,r,o,i,s,a=e;for(n=0,r=a.length;n<r;n+=1){if(o=
a[n],s=!1,LA.call(o)!=="[object Object]")return!1;for(i in o)if(tm.call(o,i))if(!s)s=!0;else return!1;if(!s||tm.call(t,i))return!1;Object.defineProperty(t,i,{value:!0})}return!0}function jA(e){return e!==
null?e:[]}nm.exports=new NA("tag:yaml.org,2002:omap",{kind:"sequence",resolve:DA,construct:jA})});var im=D((nD,om)=>{"use strict";var FA=Ce(),MA=Object.prototype.toString;function ZA(e){if(e===null)return!0;var t,n,r,o,i,s=e;for(i=new Array(s.length),t=0,n=s.length;t<n;t+=1){if(r=s[t],MA.call(r)!==
"[object Object]"||(o=Object.keys(r),o.length!==1))return!1;i[t]=[o[0],r[o[0]]]}return!0}function UA(e){if(e===null)return[];var t,n,r,o,i,s=e;for(i=new Array(s.length),t=0,n=s.length;t<n;t+=1)r=s[t],
o=Object.keys(r),i[t]=[o[0],r[o[0]]];return i}om.exports=new FA("tag:yaml.org,2002:pairs",{kind:"sequence",resolve:ZA,construct:UA})});var am=D((rD,sm)=>{"use strict";var BA=Ce(),qA=Object.prototype.hasOwnProperty;function VA(e){if(e===null)return!0;var t,n=e;for(t in n)if(qA.call(n,t)&&n[t]!==null)return!1;return!0}function HA(e){return e!==
null?e:{}}sm.exports=new BA("tag:yaml.org,2002:set",{kind:"mapping",resolve:VA,construct:HA})});var Nr=D((oD,um)=>{"use strict";var GA=Yn();um.exports=new GA({include:[rc()],implicit:[Wd(),Xd()],explicit:[em(),rm(),im(),am()]})});var lm=D((iD,cm)=>{"use strict";var JA=Ce();function WA(){return!0}function KA(){}function XA(){return""}function YA(e){return typeof e>"u"}cm.exports=new JA("tag:yaml.org,2002:js/undefined",{kind:"sc\
alar",resolve:WA,construct:KA,predicate:YA,represent:XA})});var pm=D((sD,fm)=>{"use strict";var QA=Ce();function eE(e){if(e===null||e.length===0)return!1;var t=e,n=/\/([gim]*)$/.exec(e),r="";return!(t[0]==="/"&&(n&&(r=n[1]),r.length>3||t[t.length-r.length-1]!==
"/"))}function tE(e){var t=e,n=/\/([gim]*)$/.exec(e),r="";return t[0]==="/"&&(n&&(r=n[1]),t=t.slice(1,t.length-r.length-1)),new RegExp(t,r)}function nE(e){var t="/"+e.source+"/";return e.global&&(t+="\
g"),e.multiline&&(t+="m"),e.ignoreCase&&(t+="i"),t}function rE(e){return Object.prototype.toString.call(e)==="[object RegExp]"}fm.exports=new QA("tag:yaml.org,2002:js/regexp",{kind:"scalar",resolve:eE,
construct:tE,predicate:rE,represent:nE})});var hm=D((aD,mm)=>{"use strict";var ks;try{dm=require,ks=dm("esprima")}catch{typeof window<"u"&&(ks=window.esprima)}var dm,oE=Ce();function iE(e){if(e===null)return!1;try{var t="("+e+")",n=ks.parse(t,
{range:!0});return!(n.type!=="Program"||n.body.length!==1||n.body[0].type!=="ExpressionStatement"||n.body[0].expression.type!=="ArrowFunctionExpression"&&n.body[0].expression.type!=="FunctionExpressio\
n")}catch{return!1}}function sE(e){var t="("+e+")",n=ks.parse(t,{range:!0}),r=[],o;if(n.type!=="Program"||n.body.length!==1||n.body[0].type!=="ExpressionStatement"||n.body[0].expression.type!=="ArrowF\
unctionExpression"&&n.body[0].expression.type!=="FunctionExpression")throw new Error("Failed to resolve function");return n.body[0].expression.params.forEach(function(i){r.push(i.name)}),o=n.body[0].expression.
body.range,n.body[0].expression.body.type==="BlockStatement"?new Function(r,t.slice(o[0]+1,o[1]-1)):new Function(r,"return "+t.slice(o[0],o[1]))}function aE(e){return e.toString()}function uE(e){return Object.
prototype.toString.call(e)==="[object Function]"}mm.exports=new oE("tag:yaml.org,2002:js/function",{kind:"scalar",resolve:iE,construct:sE,predicate:uE,represent:aE})});var Bo=D((uD,ym)=>{"use strict";var gm=Yn();ym.exports=gm.DEFAULT=new gm({include:[Nr()],explicit:[lm(),pm(),hm()]})});var Fm=D((cD,qo)=>{"use strict";var tn=Xn(),Am=Pr(),cE=kd(),Em=Nr(),lE=Bo(),kn=Object.prototype.hasOwnProperty,Ss=1,zm=2,Om=3,$s=4,ic=1,fE=2,vm=3,pE=20,_m=256,dE=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,
mE=/[\x85\u2028\u2029]/,hE=/[,\[\]\{\}]/,Tm=/^(?:!|!!|![a-z\-]+!)$/i,Im=/^(?:!|[^,\[\]\{\}])(?:%[0-9a-f]{2}|[0-9a-z\-#;\/\?:@&=\+\$,_\.!~\*'\(\)\[\]])*$/i;function wm(e){return Object.prototype.toString.
call(e)}function Gt(e){return e===10||e===13}function tr(e){return e===9||e===32}function st(e){return e===9||e===32||e===10||e===13}function Lr(e){return e===44||e===91||e===93||e===123||e===125}function gE(e){
var t;return 48<=e&&e<=57?e-48:(t=e|32,97<=t&&t<=102?t-97+10:-1)}function yE(e){return e===120?2:e===117?4:e===85?8:0}function vE(e){return 48<=e&&e<=57?e-48:-1}function xm(e){return e===48?"\0":e===97?
"\x07":e===98?"\b":e===116||e===9?"	":e===110?`
`:e===118?"\v":e===102?"\f":e===114?"\r":e===101?"\x1B":e===32?" ":e===34?'"':e===47?"/":e===92?"\\":e===78?"\x85":e===95?"\xA0":e===76?"\u2028":e===80?"\u2029":""}function _E(e){return e<=65535?String.
fromCharCode(e):String.fromCharCode((e-65536>>10)+55296,(e-65536&1023)+56320)}function Rm(e,t,n){t==="__proto__"?Object.defineProperty(e,t,{configurable:!0,enumerable:!0,writable:!0,value:n}):e[t]=n}var Pm=new Array(
256),Cm=new Array(256);for(er=0;er<256;er++)Pm[er]=xm(er)?1:0,Cm[er]=xm(er);var er;function wE(e,t){this.input=e,this.filename=t.filename||null,this.schema=t.schema||lE,this.onWarning=t.onWarning||null,
this.legacy=t.legacy||!1,this.json=t.json||!1,this.listener=t.listener||null,this.maxTotalMergeKeys=typeof t.maxTotalMergeKeys=="number"?t.maxTotalMergeKeys:1e4,this.implicitTypes=this.schema.compiledImplicit,
this.typeMap=this.schema.compiledTypeMap,this.length=e.length,this.position=0,this.line=0,this.lineStart=0,this.lineIndent=0,this.totalMergeKeys=0,this.documents=[]}function Nm(e,t){return new Am(t,new cE(
e.filename,e.input,e.position,e.line,e.position-e.lineStart))}function q(e,t){throw Nm(e,t)}function As(e,t){e.onWarning&&e.onWarning.call(null,Nm(e,t))}var bm={YAML:function(t,n,r){var o,i,s;t.version!==
null&&q(t,"duplication of %YAML directive"),r.length!==1&&q(t,"YAML directive accepts exactly one argument"),o=/^([0-9]+)\.([0-9]+)$/.exec(r[0]),o===null&&q(t,"ill-formed argument of the YAML directiv\
e"),i=parseInt(o[1],10),s=parseInt(o[2],10),i!==1&&q(t,"unacceptable YAML version of the document"),t.version=r[0],t.checkLineBreaks=s<2,s!==1&&s!==2&&As(t,"unsupported YAML version of the document")},
TAG:function(t,n,r){var o,i;r.length!==2&&q(t,"TAG directive accepts exactly two arguments"),o=r[0],i=r[1],Tm.test(o)||q(t,"ill-formed tag handle (first argument) of the TAG directive"),kn.call(t.tagMap,
o)&&q(t,'there is a previously declared suffix for "'+o+'" tag handle'),Im.test(i)||q(t,"ill-formed tag prefix (second argument) of the TAG directive"),t.tagMap[o]=i}};function bn(e,t,n,r){var o,i,s,a;
if(t<n){if(a=e.input.slice(t,n),r)for(o=0,i=a.length;o<i;o+=1)s=a.charCodeAt(o),s===9||32<=s&&s<=1114111||q(e,"expected valid JSON character");else dE.test(a)&&q(e,"the stream contains non-printable c\
haracters");e.result+=a}}function km(e){e.totalMergeKeys+=1,e.maxTotalMergeKeys!==-1&&e.totalMergeKeys>e.maxTotalMergeKeys&&q(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+")")}function Sm(e,t,n,r){
var o,i,s,a;for(tn.isObject(n)||q(e,"cannot merge mappings; the provided source object is unacceptable"),km(e),o=Object.keys(n),s=0,a=o.length;s<a;s+=1)i=o[s],km(e),kn.call(t,i)||(Rm(t,i,n[i]),r[i]=!0)}
function xE(e){var t,n,r,o,i,s;if(Array.isArray(e)){for(t="",n=0;n<e.length;n+=1){if(n===pE||t.length===_m)return t+"...";if(r=e[n],Array.isArray(r))return null;if(n>0&&(t+=","),o=_m-t.length,r===null||
typeof r>"u"?r="":typeof r=="object"&&(i=wm(r),i==="[object Object]"?r="[object Object]":i==="[object Uint8Array]"&&(r="[Binary]")),s=String(r),s.length>o)return t+s.slice(0,o)+"...";t+=s}return t}if(typeof e==
"object"&&e!==null){if(i=wm(e),i==="[object Object]")return"[object Object]";if(i==="[object Uint8Array]")return null}return String(e)}function Dr(e,t,n,r,o,i,s,a){var u,c,l;if(l=xE(o),l===null&&q(e,Array.
isArray(o)?"nested arrays are not supported inside keys":"binary keys are not supported"),o=l,t===null&&(t={}),r==="tag:yaml.org,2002:merge")if(Array.isArray(i))for(i.length>100&&q(e,"abnormal merge s\
equence size"),u=0,c=i.length;u<c;u+=1)Sm(e,t,i[u],n);else Sm(e,t,i,n);else!e.json&&!kn.call(n,o)&&kn.call(t,o)&&(e.line=s||e.line,e.position=a||e.position,q(e,"duplicated mapping key")),Rm(t,o,i),delete n[o];
return t}function sc(e){var t;t=e.input.charCodeAt(e.position),t===10?e.position++:t===13?(e.position++,e.input.charCodeAt(e.position)===10&&e.position++):q(e,"a line break is expected"),e.line+=1,e.lineStart=
e.position}function Ie(e,t,n){for(var r=0,o=e.input.charCodeAt(e.position);o!==0;){for(;tr(o);)o=e.input.charCodeAt(++e.position);if(t&&o===35)do o=e.input.charCodeAt(++e.position);while(o!==10&&o!==13&&
o!==0);if(Gt(o))for(sc(e),o=e.input.charCodeAt(e.position),r++,e.lineIndent=0;o===32;)e.lineIndent++,o=e.input.charCodeAt(++e.position);else break}return n!==-1&&r!==0&&e.lineIndent<n&&As(e,"deficient\
 indentation"),r}function Es(e){var t=e.position,n;return n=e.input.charCodeAt(t),!!((n===45||n===46)&&n===e.input.charCodeAt(t+1)&&n===e.input.charCodeAt(t+2)&&(t+=3,n=e.input.charCodeAt(t),n===0||st(
n)))}function ac(e,t){t===1?e.result+=" ":t>1&&(e.result+=tn.repeat(`
`,t-1))}function bE(e,t,n){var r,o,i,s,a,u,c,l,f=e.kind,d=e.result,p;if(p=e.input.charCodeAt(e.position),st(p)||Lr(p)||p===35||p===38||p===42||p===33||p===124||p===62||p===39||p===34||p===37||p===64||
p===96||(p===63||p===45)&&(o=e.input.charCodeAt(e.position+1),st(o)||n&&Lr(o)))return!1;for(e.kind="scalar",e.result="",i=s=e.position,a=!1;p!==0;){if(p===58){if(o=e.input.charCodeAt(e.position+1),st(
o)||n&&Lr(o))break}else if(p===35){if(r=e.input.charCodeAt(e.position-1),st(r))break}else{if(e.position===e.lineStart&&Es(e)||n&&Lr(p))break;if(Gt(p))if(u=e.line,c=e.lineStart,l=e.lineIndent,Ie(e,!1,-1),
e.lineIndent>=t){a=!0,p=e.input.charCodeAt(e.position);continue}else{e.position=s,e.line=u,e.lineStart=c,e.lineIndent=l;break}}a&&(bn(e,i,s,!1),ac(e,e.line-u),i=s=e.position,a=!1),tr(p)||(s=e.position+
1),p=e.input.charCodeAt(++e.position)}return bn(e,i,s,!1),e.result?!0:(e.kind=f,e.result=d,!1)}function kE(e,t){var n,r,o;if(n=e.input.charCodeAt(e.position),n!==39)return!1;for(e.kind="scalar",e.result=
"",e.position++,r=o=e.position;(n=e.input.charCodeAt(e.position))!==0;)if(n===39)if(bn(e,r,e.position,!0),n=e.input.charCodeAt(++e.position),n===39)r=e.position,e.position++,o=e.position;else return!0;else
Gt(n)?(bn(e,r,o,!0),ac(e,Ie(e,!1,t)),r=o=e.position):e.position===e.lineStart&&Es(e)?q(e,"unexpected end of the document within a single quoted scalar"):(e.position++,o=e.position);q(e,"unexpected end\
 of the stream within a single quoted scalar")}function SE(e,t){var n,r,o,i,s,a;if(a=e.input.charCodeAt(e.position),a!==34)return!1;for(e.kind="scalar",e.result="",e.position++,n=r=e.position;(a=e.input.
charCodeAt(e.position))!==0;){if(a===34)return bn(e,n,e.position,!0),e.position++,!0;if(a===92){if(bn(e,n,e.position,!0),a=e.input.charCodeAt(++e.position),Gt(a))Ie(e,!1,t);else if(a<256&&Pm[a])e.result+=
Cm[a],e.position++;else if((s=yE(a))>0){for(o=s,i=0;o>0;o--)a=e.input.charCodeAt(++e.position),(s=gE(a))>=0?i=(i<<4)+s:q(e,"expected hexadecimal character");e.result+=_E(i),e.position++}else q(e,"unkn\
own escape sequence");n=r=e.position}else Gt(a)?(bn(e,n,r,!0),ac(e,Ie(e,!1,t)),n=r=e.position):e.position===e.lineStart&&Es(e)?q(e,"unexpected end of the document within a double quoted scalar"):(e.position++,
r=e.position)}q(e,"unexpected end of the stream within a double quoted scalar")}function $E(e,t){var n=!0,r,o=e.tag,i,s=e.anchor,a,u,c,l,f,d={},p,m,y,w;if(w=e.input.charCodeAt(e.position),w===91)u=93,
f=!1,i=[];else if(w===123)u=125,f=!0,i={};else return!1;for(e.anchor!==null&&(e.anchorMap[e.anchor]=i),w=e.input.charCodeAt(++e.position);w!==0;){if(Ie(e,!0,t),w=e.input.charCodeAt(e.position),w===u)return e.
position++,e.tag=o,e.anchor=s,e.kind=f?"mapping":"sequence",e.result=i,!0;n||q(e,"missed comma between flow collection entries"),m=p=y=null,c=l=!1,w===63&&(a=e.input.charCodeAt(e.position+1),st(a)&&(c=
l=!0,e.position++,Ie(e,!0,t))),r=e.line,jr(e,t,Ss,!1,!0),m=e.tag,p=e.result,Ie(e,!0,t),w=e.input.charCodeAt(e.position),(l||e.line===r)&&w===58&&(c=!0,w=e.input.charCodeAt(++e.position),Ie(e,!0,t),jr(
e,t,Ss,!1,!0),y=e.result),f?Dr(e,i,d,m,p,y):c?i.push(Dr(e,null,d,m,p,y)):i.push(p),Ie(e,!0,t),w=e.input.charCodeAt(e.position),w===44?(n=!0,w=e.input.charCodeAt(++e.position)):n=!1}q(e,"unexpected end\
 of the stream within a flow collection")}function AE(e,t){var n,r,o=ic,i=!1,s=!1,a=t,u=0,c=!1,l,f;if(f=e.input.charCodeAt(e.position),f===124)r=!1;else if(f===62)r=!0;else return!1;for(e.kind="scalar",
e.result="";f!==0;)if(f=e.input.charCodeAt(++e.position),f===43||f===45)ic===o?o=f===43?vm:fE:q(e,"repeat of a chomping mode identifier");else if((l=vE(f))>=0)l===0?q(e,"bad explicit indentation width\
 of a block scalar; it cannot be less than one"):s?q(e,"repeat of an indentation width identifier"):(a=t+l-1,s=!0);else break;if(tr(f)){do f=e.input.charCodeAt(++e.position);while(tr(f));if(f===35)do f=
e.input.charCodeAt(++e.position);while(!Gt(f)&&f!==0)}for(;f!==0;){for(sc(e),e.lineIndent=0,f=e.input.charCodeAt(e.position);(!s||e.lineIndent<a)&&f===32;)e.lineIndent++,f=e.input.charCodeAt(++e.position);
if(!s&&e.lineIndent>a&&(a=e.lineIndent),Gt(f)){u++;continue}if(e.lineIndent<a){o===vm?e.result+=tn.repeat(`
`,i?1+u:u):o===ic&&i&&(e.result+=`
`);break}for(r?tr(f)?(c=!0,e.result+=tn.repeat(`
`,i?1+u:u)):c?(c=!1,e.result+=tn.repeat(`
`,u+1)):u===0?i&&(e.result+=" "):e.result+=tn.repeat(`
`,u):e.result+=tn.repeat(`
`,i?1+u:u),i=!0,s=!0,u=0,n=e.position;!Gt(f)&&f!==0;)f=e.input.charCodeAt(++e.position);bn(e,n,e.position,!1)}return!0}function $m(e,t){var n,r=e.tag,o=e.anchor,i=[],s,a=!1,u;for(e.anchor!==null&&(e.anchorMap[e.
anchor]=i),u=e.input.charCodeAt(e.position);u!==0&&!(u!==45||(s=e.input.charCodeAt(e.position+1),!st(s)));){if(a=!0,e.position++,Ie(e,!0,-1)&&e.lineIndent<=t){i.push(null),u=e.input.charCodeAt(e.position);
continue}if(n=e.line,jr(e,t,Om,!1,!0),i.push(e.result),Ie(e,!0,-1),u=e.input.charCodeAt(e.position),(e.line===n||e.lineIndent>t)&&u!==0)q(e,"bad indentation of a sequence entry");else if(e.lineIndent<
t)break}return a?(e.tag=r,e.anchor=o,e.kind="sequence",e.result=i,!0):!1}function EE(e,t,n){var r,o,i,s,a=e.tag,u=e.anchor,c={},l={},f=null,d=null,p=null,m=!1,y=!1,w;for(e.anchor!==null&&(e.anchorMap[e.
anchor]=c),w=e.input.charCodeAt(e.position);w!==0;){if(r=e.input.charCodeAt(e.position+1),i=e.line,s=e.position,(w===63||w===58)&&st(r))w===63?(m&&(Dr(e,c,l,f,d,null),f=d=p=null),y=!0,m=!0,o=!0):m?(m=
!1,o=!0):q(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line"),e.position+=1,w=r;else if(jr(e,n,zm,!1,!0))if(e.line===i){for(w=e.input.charCodeAt(e.position);tr(
w);)w=e.input.charCodeAt(++e.position);if(w===58)w=e.input.charCodeAt(++e.position),st(w)||q(e,"a whitespace character is expected after the key-value separator within a block mapping"),m&&(Dr(e,c,l,f,
d,null),f=d=p=null),y=!0,m=!1,o=!1,f=e.tag,d=e.result;else if(y)q(e,"can not read an implicit mapping pair; a colon is missed");else return e.tag=a,e.anchor=u,!0}else if(y)q(e,"can not read a block ma\
pping entry; a multiline key may not be an implicit key");else return e.tag=a,e.anchor=u,!0;else break;if((e.line===i||e.lineIndent>t)&&(jr(e,t,$s,!0,o)&&(m?d=e.result:p=e.result),m||(Dr(e,c,l,f,d,p,i,
s),f=d=p=null),Ie(e,!0,-1),w=e.input.charCodeAt(e.position)),e.lineIndent>t&&w!==0)q(e,"bad indentation of a mapping entry");else if(e.lineIndent<t)break}return m&&Dr(e,c,l,f,d,null),y&&(e.tag=a,e.anchor=
u,e.kind="mapping",e.result=c),y}function zE(e){var t,n=!1,r=!1,o,i,s;if(s=e.input.charCodeAt(e.position),s!==33)return!1;if(e.tag!==null&&q(e,"duplication of a tag property"),s=e.input.charCodeAt(++e.
position),s===60?(n=!0,s=e.input.charCodeAt(++e.position)):s===33?(r=!0,o="!!",s=e.input.charCodeAt(++e.position)):o="!",t=e.position,n){do s=e.input.charCodeAt(++e.position);while(s!==0&&s!==62);e.position<
e.length?(i=e.input.slice(t,e.position),s=e.input.charCodeAt(++e.position)):q(e,"unexpected end of the stream within a verbatim tag")}else{for(;s!==0&&!st(s);)s===33&&(r?q(e,"tag suffix cannot contain\
 exclamation marks"):(o=e.input.slice(t-1,e.position+1),Tm.test(o)||q(e,"named tag handle cannot contain such characters"),r=!0,t=e.position+1)),s=e.input.charCodeAt(++e.position);i=e.input.slice(t,e.
position),hE.test(i)&&q(e,"tag suffix cannot contain flow indicator characters")}return i&&!Im.test(i)&&q(e,"tag name cannot contain such characters: "+i),n?e.tag=i:kn.call(e.tagMap,o)?e.tag=e.tagMap[o]+
i:o==="!"?e.tag="!"+i:o==="!!"?e.tag="tag:yaml.org,2002:"+i:q(e,'undeclared tag handle "'+o+'"'),!0}function OE(e){var t,n;if(n=e.input.charCodeAt(e.position),n!==38)return!1;for(e.anchor!==null&&q(e,
"duplication of an anchor property"),n=e.input.charCodeAt(++e.position),t=e.position;n!==0&&!st(n)&&!Lr(n);)n=e.input.charCodeAt(++e.position);return e.position===t&&q(e,"name of an anchor node must c\
ontain at least one character"),e.anchor=e.input.slice(t,e.position),!0}function TE(e){var t,n,r;if(r=e.input.charCodeAt(e.position),r!==42)return!1;for(r=e.input.charCodeAt(++e.position),t=e.position;r!==
0&&!st(r)&&!Lr(r);)r=e.input.charCodeAt(++e.position);return e.position===t&&q(e,"name of an alias node must contain at least one character"),n=e.input.slice(t,e.position),kn.call(e.anchorMap,n)||q(e,
'unidentified alias "'+n+'"'),e.result=e.anchorMap[n],Ie(e,!0,-1),!0}function jr(e,t,n,r,o){var i,s,a,u=1,c=!1,l=!1,f,d,p,m,y;if(e.listener!==null&&e.listener("open",e),e.tag=null,e.anchor=null,e.kind=
null,e.result=null,i=s=a=$s===n||Om===n,r&&Ie(e,!0,-1)&&(c=!0,e.lineIndent>t?u=1:e.lineIndent===t?u=0:e.lineIndent<t&&(u=-1)),u===1)for(;zE(e)||OE(e);)Ie(e,!0,-1)?(c=!0,a=i,e.lineIndent>t?u=1:e.lineIndent===
t?u=0:e.lineIndent<t&&(u=-1)):a=!1;if(a&&(a=c||o),(u===1||$s===n)&&(Ss===n||zm===n?m=t:m=t+1,y=e.position-e.lineStart,u===1?a&&($m(e,y)||EE(e,y,m))||$E(e,m)?l=!0:(s&&AE(e,m)||kE(e,m)||SE(e,m)?l=!0:TE(
e)?(l=!0,(e.tag!==null||e.anchor!==null)&&q(e,"alias node should not have any properties")):bE(e,m,Ss===n)&&(l=!0,e.tag===null&&(e.tag="?")),e.anchor!==null&&(e.anchorMap[e.anchor]=e.result)):u===0&&(l=
a&&$m(e,y))),e.tag!==null&&e.tag!=="!")if(e.tag==="?"){for(e.result!==null&&e.kind!=="scalar"&&q(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"'),f=0,d=e.implicitTypes.
length;f<d;f+=1)if(p=e.implicitTypes[f],p.resolve(e.result)){e.result=p.construct(e.result),e.tag=p.tag,e.anchor!==null&&(e.anchorMap[e.anchor]=e.result);break}}else kn.call(e.typeMap[e.kind||"fallbac\
k"],e.tag)?(p=e.typeMap[e.kind||"fallback"][e.tag],e.result!==null&&p.kind!==e.kind&&q(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+p.kind+'", not "'+e.kind+'"'),p.resolve(e.result)?
(e.result=p.construct(e.result),e.anchor!==null&&(e.anchorMap[e.anchor]=e.result)):q(e,"cannot resolve a node with !<"+e.tag+"> explicit tag")):q(e,"unknown tag !<"+e.tag+">");return e.listener!==null&&
e.listener("close",e),e.tag!==null||e.anchor!==null||l}function IE(e){var t=e.position,n,r,o,i=!1,s;for(e.version=null,e.checkLineBreaks=e.legacy,e.tagMap={},e.anchorMap={};(s=e.input.charCodeAt(e.position))!==
0&&(Ie(e,!0,-1),s=e.input.charCodeAt(e.position),!(e.lineIndent>0||s!==37));){for(i=!0,s=e.input.charCodeAt(++e.position),n=e.position;s!==0&&!st(s);)s=e.input.charCodeAt(++e.position);for(r=e.input.slice(
n,e.position),o=[],r.length<1&&q(e,"directive name must not be less than one character in length");s!==0;){for(;tr(s);)s=e.input.charCodeAt(++e.position);if(s===35){do s=e.input.charCodeAt(++e.position);while(s!==
0&&!Gt(s));break}if(Gt(s))break;for(n=e.position;s!==0&&!st(s);)s=e.input.charCodeAt(++e.position);o.push(e.input.slice(n,e.position))}s!==0&&sc(e),kn.call(bm,r)?bm[r](e,r,o):As(e,'unknown document di\
rective "'+r+'"')}if(Ie(e,!0,-1),e.lineIndent===0&&e.input.charCodeAt(e.position)===45&&e.input.charCodeAt(e.position+1)===45&&e.input.charCodeAt(e.position+2)===45?(e.position+=3,Ie(e,!0,-1)):i&&q(e,
"directives end mark is expected"),jr(e,e.lineIndent-1,$s,!1,!0),Ie(e,!0,-1),e.checkLineBreaks&&mE.test(e.input.slice(t,e.position))&&As(e,"non-ASCII line breaks are interpreted as content"),e.documents.
push(e.result),e.position===e.lineStart&&Es(e)){e.input.charCodeAt(e.position)===46&&(e.position+=3,Ie(e,!0,-1));return}if(e.position<e.length-1)q(e,"end of the stream or a document separator is expec\
ted");else return}function Lm(e,t){e=String(e),t=t||{},e.length!==0&&(e.charCodeAt(e.length-1)!==10&&e.charCodeAt(e.length-1)!==13&&(e+=`
`),e.charCodeAt(0)===65279&&(e=e.slice(1)));var n=new wE(e,t),r=e.indexOf("\0");for(r!==-1&&(n.position=r,q(n,"null byte is not allowed in input")),n.input+="\0";n.input.charCodeAt(n.position)===32;)n.
lineIndent+=1,n.position+=1;for(;n.position<n.length-1;)IE(n);return n.documents}function Dm(e,t,n){t!==null&&typeof t=="object"&&typeof n>"u"&&(n=t,t=null);var r=Lm(e,n);if(typeof t!="function")return r;
for(var o=0,i=r.length;o<i;o+=1)t(r[o])}function jm(e,t){var n=Lm(e,t);if(n.length!==0){if(n.length===1)return n[0];throw new Am("expected a single document in the stream, but found more")}}function RE(e,t,n){
return typeof t=="object"&&t!==null&&typeof n>"u"&&(n=t,t=null),Dm(e,t,tn.extend({schema:Em},n))}function PE(e,t){return jm(e,tn.extend({schema:Em},t))}qo.exports.loadAll=Dm;qo.exports.load=jm;qo.exports.
safeLoadAll=RE;qo.exports.safeLoad=PE});var uh=D((lD,fc)=>{"use strict";var Ho=Xn(),Go=Pr(),CE=Bo(),NE=Nr(),Gm=Object.prototype.toString,Jm=Object.prototype.hasOwnProperty,LE=9,Vo=10,DE=13,jE=32,FE=33,ME=34,Wm=35,ZE=37,UE=38,BE=39,qE=42,Km=44,
VE=45,Xm=58,HE=61,GE=62,JE=63,WE=64,Ym=91,Qm=93,KE=96,eh=123,XE=124,th=125,We={};We[0]="\\0";We[7]="\\a";We[8]="\\b";We[9]="\\t";We[10]="\\n";We[11]="\\v";We[12]="\\f";We[13]="\\r";We[27]="\\e";We[34]=
'\\"';We[92]="\\\\";We[133]="\\N";We[160]="\\_";We[8232]="\\L";We[8233]="\\P";var YE=["y","Y","yes","Yes","YES","on","On","ON","n","N","no","No","NO","off","Off","OFF"];function QE(e,t){var n,r,o,i,s,
a,u;if(t===null)return{};for(n={},r=Object.keys(t),o=0,i=r.length;o<i;o+=1)s=r[o],a=String(t[s]),s.slice(0,2)==="!!"&&(s="tag:yaml.org,2002:"+s.slice(2)),u=e.compiledTypeMap.fallback[s],u&&Jm.call(u.styleAliases,
a)&&(a=u.styleAliases[a]),n[s]=a;return n}function Mm(e){var t,n,r;if(t=e.toString(16).toUpperCase(),e<=255)n="x",r=2;else if(e<=65535)n="u",r=4;else if(e<=4294967295)n="U",r=8;else throw new Go("code\
 point within a string may not be greater than 0xFFFFFFFF");return"\\"+n+Ho.repeat("0",r-t.length)+t}function ez(e){this.schema=e.schema||CE,this.indent=Math.max(1,e.indent||2),this.noArrayIndent=e.noArrayIndent||
!1,this.skipInvalid=e.skipInvalid||!1,this.flowLevel=Ho.isNothing(e.flowLevel)?-1:e.flowLevel,this.styleMap=QE(this.schema,e.styles||null),this.sortKeys=e.sortKeys||!1,this.lineWidth=e.lineWidth||80,this.
noRefs=e.noRefs||!1,this.noCompatMode=e.noCompatMode||!1,this.condenseFlow=e.condenseFlow||!1,this.implicitTypes=this.schema.compiledImplicit,this.explicitTypes=this.schema.compiledExplicit,this.tag=null,
this.result="",this.duplicates=[],this.usedDuplicates=null}function Zm(e,t){for(var n=Ho.repeat(" ",t),r=0,o=-1,i="",s,a=e.length;r<a;)o=e.indexOf(`
`,r),o===-1?(s=e.slice(r),r=a):(s=e.slice(r,o+1),r=o+1),s.length&&s!==`
`&&(i+=n),i+=s;return i}function uc(e,t){return`
`+Ho.repeat(" ",e.indent*t)}function tz(e,t){var n,r,o;for(n=0,r=e.implicitTypes.length;n<r;n+=1)if(o=e.implicitTypes[n],o.resolve(t))return!0;return!1}function lc(e){return e===jE||e===LE}function Fr(e){
return 32<=e&&e<=126||161<=e&&e<=55295&&e!==8232&&e!==8233||57344<=e&&e<=65533&&e!==65279||65536<=e&&e<=1114111}function nz(e){return Fr(e)&&!lc(e)&&e!==65279&&e!==DE&&e!==Vo}function Um(e,t){return Fr(
e)&&e!==65279&&e!==Km&&e!==Ym&&e!==Qm&&e!==eh&&e!==th&&e!==Xm&&(e!==Wm||t&&nz(t))}function rz(e){return Fr(e)&&e!==65279&&!lc(e)&&e!==VE&&e!==JE&&e!==Xm&&e!==Km&&e!==Ym&&e!==Qm&&e!==eh&&e!==th&&e!==Wm&&
e!==UE&&e!==qE&&e!==FE&&e!==XE&&e!==HE&&e!==GE&&e!==BE&&e!==ME&&e!==ZE&&e!==WE&&e!==KE}function nh(e){var t=/^\n* /;return t.test(e)}var rh=1,oh=2,ih=3,sh=4,zs=5;function oz(e,t,n,r,o){var i,s,a,u=!1,
c=!1,l=r!==-1,f=-1,d=rz(e.charCodeAt(0))&&!lc(e.charCodeAt(e.length-1));if(t)for(i=0;i<e.length;i++){if(s=e.charCodeAt(i),!Fr(s))return zs;a=i>0?e.charCodeAt(i-1):null,d=d&&Um(s,a)}else{for(i=0;i<e.length;i++){
if(s=e.charCodeAt(i),s===Vo)u=!0,l&&(c=c||i-f-1>r&&e[f+1]!==" ",f=i);else if(!Fr(s))return zs;a=i>0?e.charCodeAt(i-1):null,d=d&&Um(s,a)}c=c||l&&i-f-1>r&&e[f+1]!==" "}return!u&&!c?d&&!o(e)?rh:oh:n>9&&nh(
e)?zs:c?sh:ih}function iz(e,t,n,r){e.dump=(function(){if(t.length===0)return"''";if(!e.noCompatMode&&YE.indexOf(t)!==-1)return"'"+t+"'";var o=e.indent*Math.max(1,n),i=e.lineWidth===-1?-1:Math.max(Math.
min(e.lineWidth,40),e.lineWidth-o),s=r||e.flowLevel>-1&&n>=e.flowLevel;function a(u){return tz(e,u)}switch(oz(t,s,e.indent,i,a)){case rh:return t;case oh:return"'"+t.replace(/'/g,"''")+"'";case ih:return"\
|"+Bm(t,e.indent)+qm(Zm(t,o));case sh:return">"+Bm(t,e.indent)+qm(Zm(sz(t,i),o));case zs:return'"'+az(t,i)+'"';default:throw new Go("impossible error: invalid scalar style")}})()}function Bm(e,t){var n=nh(
e)?String(t):"",r=e[e.length-1]===`
`,o=r&&(e[e.length-2]===`
`||e===`
`),i=o?"+":r?"":"-";return n+i+`
`}function qm(e){return e[e.length-1]===`
`?e.slice(0,-1):e}function sz(e,t){for(var n=/(\n+)([^\n]*)/g,r=(function(){var c=e.indexOf(`
`);return c=c!==-1?c:e.length,n.lastIndex=c,Vm(e.slice(0,c),t)})(),o=e[0]===`
`||e[0]===" ",i,s;s=n.exec(e);){var a=s[1],u=s[2];i=u[0]===" ",r+=a+(!o&&!i&&u!==""?`
`:"")+Vm(u,t),o=i}return r}function Vm(e,t){if(e===""||e[0]===" ")return e;for(var n=/ [^ ]/g,r,o=0,i,s=0,a=0,u="";r=n.exec(e);)a=r.index,a-o>t&&(i=s>o?s:a,u+=`
`+e.slice(o,i),o=i+1),s=a;return u+=`
`,e.length-o>t&&s>o?u+=e.slice(o,s)+`
`+e.slice(s+1):u+=e.slice(o),u.slice(1)}function az(e){for(var t="",n,r,o,i=0;i<e.length;i++){if(n=e.charCodeAt(i),n>=55296&&n<=56319&&(r=e.charCodeAt(i+1),r>=56320&&r<=57343)){t+=Mm((n-55296)*1024+r-
56320+65536),i++;continue}o=We[n],t+=!o&&Fr(n)?e[i]:o||Mm(n)}return t}function uz(e,t,n){var r="",o=e.tag,i,s;for(i=0,s=n.length;i<s;i+=1)nr(e,t,n[i],!1,!1)&&(i!==0&&(r+=","+(e.condenseFlow?"":" ")),r+=
e.dump);e.tag=o,e.dump="["+r+"]"}function cz(e,t,n,r){var o="",i=e.tag,s,a;for(s=0,a=n.length;s<a;s+=1)nr(e,t+1,n[s],!0,!0)&&((!r||s!==0)&&(o+=uc(e,t)),e.dump&&Vo===e.dump.charCodeAt(0)?o+="-":o+="- ",
o+=e.dump);e.tag=i,e.dump=o||"[]"}function lz(e,t,n){var r="",o=e.tag,i=Object.keys(n),s,a,u,c,l;for(s=0,a=i.length;s<a;s+=1)l="",s!==0&&(l+=", "),e.condenseFlow&&(l+='"'),u=i[s],c=n[u],nr(e,t,u,!1,!1)&&
(e.dump.length>1024&&(l+="? "),l+=e.dump+(e.condenseFlow?'"':"")+":"+(e.condenseFlow?"":" "),nr(e,t,c,!1,!1)&&(l+=e.dump,r+=l));e.tag=o,e.dump="{"+r+"}"}function fz(e,t,n,r){var o="",i=e.tag,s=Object.
keys(n),a,u,c,l,f,d;if(e.sortKeys===!0)s.sort();else if(typeof e.sortKeys=="function")s.sort(e.sortKeys);else if(e.sortKeys)throw new Go("sortKeys must be a boolean or a function");for(a=0,u=s.length;a<
u;a+=1)d="",(!r||a!==0)&&(d+=uc(e,t)),c=s[a],l=n[c],nr(e,t+1,c,!0,!0,!0)&&(f=e.tag!==null&&e.tag!=="?"||e.dump&&e.dump.length>1024,f&&(e.dump&&Vo===e.dump.charCodeAt(0)?d+="?":d+="? "),d+=e.dump,f&&(d+=
uc(e,t)),nr(e,t+1,l,!0,f)&&(e.dump&&Vo===e.dump.charCodeAt(0)?d+=":":d+=": ",d+=e.dump,o+=d));e.tag=i,e.dump=o||"{}"}function Hm(e,t,n){var r,o,i,s,a,u;for(o=n?e.explicitTypes:e.implicitTypes,i=0,s=o.
length;i<s;i+=1)if(a=o[i],(a.instanceOf||a.predicate)&&(!a.instanceOf||typeof t=="object"&&t instanceof a.instanceOf)&&(!a.predicate||a.predicate(t))){if(e.tag=n?a.tag:"?",a.represent){if(u=e.styleMap[a.
tag]||a.defaultStyle,Gm.call(a.represent)==="[object Function]")r=a.represent(t,u);else if(Jm.call(a.represent,u))r=a.represent[u](t,u);else throw new Go("!<"+a.tag+'> tag resolver accepts not "'+u+'"\
 style');e.dump=r}return!0}return!1}function nr(e,t,n,r,o,i){e.tag=null,e.dump=n,Hm(e,n,!1)||Hm(e,n,!0);var s=Gm.call(e.dump);r&&(r=e.flowLevel<0||e.flowLevel>t);var a=s==="[object Object]"||s==="[obj\
ect Array]",u,c;if(a&&(u=e.duplicates.indexOf(n),c=u!==-1),(e.tag!==null&&e.tag!=="?"||c||e.indent!==2&&t>0)&&(o=!1),c&&e.usedDuplicates[u])e.dump="*ref_"+u;else{if(a&&c&&!e.usedDuplicates[u]&&(e.usedDuplicates[u]=
!0),s==="[object Object]")r&&Object.keys(e.dump).length!==0?(fz(e,t,e.dump,o),c&&(e.dump="&ref_"+u+e.dump)):(lz(e,t,e.dump),c&&(e.dump="&ref_"+u+" "+e.dump));else if(s==="[object Array]"){var l=e.noArrayIndent&&
t>0?t-1:t;r&&e.dump.length!==0?(cz(e,l,e.dump,o),c&&(e.dump="&ref_"+u+e.dump)):(uz(e,l,e.dump),c&&(e.dump="&ref_"+u+" "+e.dump))}else if(s==="[object String]")e.tag!=="?"&&iz(e,e.dump,t,i);else{if(e.skipInvalid)
return!1;throw new Go("unacceptable kind of an object to dump "+s)}e.tag!==null&&e.tag!=="?"&&(e.dump="!<"+e.tag+"> "+e.dump)}return!0}function pz(e,t){var n=[],r=[],o,i;for(cc(e,n,r),o=0,i=r.length;o<
i;o+=1)t.duplicates.push(n[r[o]]);t.usedDuplicates=new Array(i)}function cc(e,t,n){var r,o,i;if(e!==null&&typeof e=="object")if(o=t.indexOf(e),o!==-1)n.indexOf(o)===-1&&n.push(o);else if(t.push(e),Array.
isArray(e))for(o=0,i=e.length;o<i;o+=1)cc(e[o],t,n);else for(r=Object.keys(e),o=0,i=r.length;o<i;o+=1)cc(e[r[o]],t,n)}function ah(e,t){t=t||{};var n=new ez(t);return n.noRefs||pz(e,n),nr(n,0,e,!0,!0)?
n.dump+`
`:""}function dz(e,t){return ah(e,Ho.extend({schema:NE},t))}fc.exports.dump=ah;fc.exports.safeDump=dz});var lh=D((fD,Se)=>{"use strict";var Os=Fm(),ch=uh();function Ts(e){return function(){throw new Error("Function "+e+" is deprecated and cannot be used.")}}Se.exports.Type=Ce();Se.exports.Schema=Yn();Se.
exports.FAILSAFE_SCHEMA=bs();Se.exports.JSON_SCHEMA=nc();Se.exports.CORE_SCHEMA=rc();Se.exports.DEFAULT_SAFE_SCHEMA=Nr();Se.exports.DEFAULT_FULL_SCHEMA=Bo();Se.exports.load=Os.load;Se.exports.loadAll=
Os.loadAll;Se.exports.safeLoad=Os.safeLoad;Se.exports.safeLoadAll=Os.safeLoadAll;Se.exports.dump=ch.dump;Se.exports.safeDump=ch.safeDump;Se.exports.YAMLException=Pr();Se.exports.MINIMAL_SCHEMA=bs();Se.
exports.SAFE_SCHEMA=Nr();Se.exports.DEFAULT_SCHEMA=Bo();Se.exports.scan=Ts("scan");Se.exports.parse=Ts("parse");Se.exports.compose=Ts("compose");Se.exports.addConstructor=Ts("addConstructor")});var pc=D((pD,fh)=>{"use strict";var mz=lh();fh.exports=mz});var dc=D((exports,module)=>{"use strict";var yaml=pc(),engines=exports=module.exports;engines.yaml={parse:yaml.safeLoad.bind(yaml),stringify:yaml.safeDump.bind(yaml)};engines.json={parse:JSON.parse.bind(
JSON),stringify:function(e,t){let n=Object.assign({replacer:null,space:2},t);return JSON.stringify(e,n.replacer,n.space)}};engines.javascript={parse:function parse(str,options,wrap){try{return wrap!==
!1&&(str=`(function() {
return `+str.trim()+`;
}());`),eval(str)||{}}catch(e){if(wrap!==!1&&/(unexpected|identifier)/i.test(e.message))return parse(str,options,!1);throw new SyntaxError(e)}},stringify:function(){throw new Error("stringifying JavaS\
cript is not supported")}}});var dh=D((dD,ph)=>{"use strict";ph.exports=function(e){return typeof e=="string"&&e.charAt(0)==="\uFEFF"?e.slice(1):e}});var Is=D(nn=>{"use strict";var mh=dh(),hh=Zo();nn.define=function(e,t,n){Reflect.defineProperty(e,t,{enumerable:!1,configurable:!0,writable:!0,value:n})};nn.isBuffer=function(e){return hh(e)==="buffer"};
nn.isObject=function(e){return hh(e)==="object"};nn.toBuffer=function(e){return typeof e=="string"?Buffer.from(e):e};nn.toString=function(e){if(nn.isBuffer(e))return mh(String(e));if(typeof e!="string")
throw new TypeError("expected input to be a string or buffer");return mh(e)};nn.arrayify=function(e){return e?Array.isArray(e)?e:[e]:[]};nn.startsWith=function(e,t,n){return typeof n!="number"&&(n=t.length),
e.slice(0,n)===t}});var Jo=D((hD,gh)=>{"use strict";var hz=dc(),gz=Is();gh.exports=function(e){let t=Object.assign({},e);return t.delimiters=gz.arrayify(t.delims||t.delimiters||"---"),t.delimiters.length===1&&t.delimiters.
push(t.delimiters[0]),t.language=(t.language||t.lang||"yaml").toLowerCase(),t.engines=Object.assign({},hz,t.parsers,t.engines),t}});var mc=D((gD,yh)=>{"use strict";yh.exports=function(e,t){let n=t.engines[e]||t.engines[yz(e)];if(typeof n>"u")throw new Error('gray-matter engine "'+e+'" is not registered');return typeof n=="function"&&
(n={parse:n}),n};function yz(e){switch(e.toLowerCase()){case"js":case"javascript":return"javascript";case"coffee":case"coffeescript":case"cson":return"coffee";case"yaml":case"yml":return"yaml";default:
return e}}});var hc=D((yD,vh)=>{"use strict";var vz=Zo(),_z=mc(),wz=Jo();vh.exports=function(e,t,n){if(t==null&&n==null)switch(vz(e)){case"object":t=e.data,n={};break;case"string":return e;default:throw new TypeError(
"expected file to be a string or object")}let r=e.content,o=wz(n);if(t==null){if(!o.data)return e;t=o.data}let i=e.language||o.language,s=_z(i,o);if(typeof s.stringify!="function")throw new TypeError(
'expected "'+i+'.stringify" to be a function');t=Object.assign({},e.data,t);let a=o.delimiters[0],u=o.delimiters[1],c=s.stringify(t,n).trim(),l="";return c!=="{}"&&(l=Mr(a)+Mr(c)+Mr(u)),typeof e.excerpt==
"string"&&e.excerpt!==""&&r.indexOf(e.excerpt.trim())===-1&&(l+=Mr(e.excerpt)+Mr(u)),l+Mr(r)};function Mr(e){return e.slice(-1)!==`
`?e+`
`:e}});var wh=D((vD,_h)=>{"use strict";var xz=Jo();_h.exports=function(e,t){let n=xz(t);if(e.data==null&&(e.data={}),typeof n.excerpt=="function")return n.excerpt(e,n);let r=e.data.excerpt_separator||n.excerpt_separator;
if(r==null&&(n.excerpt===!1||n.excerpt==null))return e;let o=typeof n.excerpt=="string"?n.excerpt:r||n.delimiters[0],i=e.content.indexOf(o);return i!==-1&&(e.excerpt=e.content.slice(0,i)),e}});var kh=D((_D,bh)=>{"use strict";var xh=Zo(),bz=hc(),Zr=Is();bh.exports=function(e){return xh(e)!=="object"&&(e={content:e}),xh(e.data)!=="object"&&(e.data={}),e.contents&&e.content==null&&(e.content=e.
contents),Zr.define(e,"orig",Zr.toBuffer(e.content)),Zr.define(e,"language",e.language||""),Zr.define(e,"matter",e.matter||""),Zr.define(e,"stringify",function(t,n){return n&&n.language&&(e.language=n.
language),bz(e,t,n)}),e.content=Zr.toString(e.content),e.isEmpty=!1,e.excerpt="",e}});var $h=D((wD,Sh)=>{"use strict";var kz=mc(),Sz=Jo();Sh.exports=function(e,t,n){let r=Sz(n),o=kz(e,r);if(typeof o.parse!="function")throw new TypeError('expected "'+e+'.parse" to be a function');return o.
parse(t,r)}});var Oh=D((xD,zh)=>{"use strict";var $z=require("fs"),Az=vd(),gc=Jo(),Ez=hc(),Ah=wh(),zz=dc(),Oz=kh(),Tz=$h(),Eh=Is();function Qe(e,t){if(e==="")return{data:{},content:e,excerpt:"",orig:e};let n=Oz(e),
r=Qe.cache[n.content];if(!t){if(r)return n=Object.assign({},r),n.orig=r.orig,n;Qe.cache[n.content]=n}return Iz(n,t)}function Iz(e,t){let n=gc(t),r=n.delimiters[0],o=`
`+n.delimiters[1],i=e.content;n.language&&(e.language=n.language);let s=r.length;if(!Eh.startsWith(i,r,s))return Ah(e,n),e;if(i.charAt(s)===r.slice(-1))return e;i=i.slice(s);let a=i.length,u=Qe.language(
i,n);u.name&&(e.language=u.name,i=i.slice(u.raw.length));let c=i.indexOf(o);return c===-1&&(c=a),e.matter=i.slice(0,c),e.matter.replace(/^\s*#[^\n]+/gm,"").trim()===""?(e.isEmpty=!0,e.empty=e.content,
e.data={}):e.data=Tz(e.language,e.matter,n),c===a?e.content="":(e.content=i.slice(c+o.length),e.content[0]==="\r"&&(e.content=e.content.slice(1)),e.content[0]===`
`&&(e.content=e.content.slice(1))),Ah(e,n),(n.sections===!0||typeof n.section=="function")&&Az(e,n.section),e}Qe.engines=zz;Qe.stringify=function(e,t,n){return typeof e=="string"&&(e=Qe(e,n)),Ez(e,t,n)};
Qe.read=function(e,t){let n=$z.readFileSync(e,"utf8"),r=Qe(n,t);return r.path=e,r};Qe.test=function(e,t){return Eh.startsWith(e,gc(t).delimiters[0])};Qe.language=function(e,t){let r=gc(t).delimiters[0];
Qe.test(e)&&(e=e.slice(r.length));let o=e.slice(0,e.search(/\r?\n/));return{raw:o,name:o?o.trim():""}};Qe.cache={};Qe.clearCache=function(){Qe.cache={}};zh.exports=Qe});function Pz(e,t){let n=e.slice(0,t).split(/\r?\n/);return[n.length,n.pop().length+1]}function Cz(e,t,n){let r=e.split(/\r?\n/),o="",i=(Math.log10(t+1)|0)+1;for(let s=t-1;s<=t+1;s++){let a=r[s-1];a&&(o+=
s.toString().padEnd(i," "),o+=":  ",o+=a,o+=`
`,s===t&&(o+=" ".repeat(i+n+2),o+=`^
`))}return o}var H,rr=N(()=>{H=class e extends Error{line;column;codeblock;constructor(t,n){let[r,o]=Pz(n.toml,n.ptr),i=Cz(n.toml,r,o);super(`Invalid TOML document: ${t}

${i}`,n),this.line=r,this.column=o,this.codeblock=i}static x(t,n,r){throw new e(t,{toml:n.s,ptr:r??n.p})}}});function Ps(e){let t=e.p,n=e.s.charCodeAt(e.p++),r=n,o=n===39,i=n===e.s.charCodeAt(e.p)&&n===e.s.charCodeAt(e.p+1);i&&((n=e.s.charCodeAt(e.p+=2))===10?e.p++:n===13&&e.s.charCodeAt(e.p+1)===10&&(e.p+=2));
let s="",a=e.p,u=0;for(;e.p<e.s.length;e.p++)if(n=e.s.charCodeAt(e.p),i&&(n===10||n===13&&e.s.charCodeAt(e.p+1)===10))u=u&&3;else if(n<32&&n!==9||n===127)H.x("control characters are not allowed in str\
ings",e);else if((!u||u===3)&&n===r&&(!i||e.s.charCodeAt(e.p+1)===r&&e.s.charCodeAt(e.p+2)===r)){if(i&&(e.s.charCodeAt(e.p+3)===r&&e.p++,e.s.charCodeAt(e.p+3)===r&&e.p++),!u){let c=e.s.slice(a,e.p);s=
s?s+c:c}return e.p+=i?3:1,s}else if(!u)!o&&n===92&&(s+=e.s.slice(a,a=e.p),u=1);else if(u===1)if(n===120||n===117||n===85){let c=e.p++-1,l=0,f=n===120?2:n===117?4:8;for(let d=0;d<f;d++,e.p++){let p=e.s.
charCodeAt(e.p),m=p>=48&&p<=57?p-48:p>=65&&p<=70?p-65+10:p>=97&&p<=102?p-97+10:-1;m<0&&H.x("invalid non-hex character in unicode escape",e),l=l<<4|m}(l<0||l>1114111||l>=55296&&l<=57343)&&H.x("invalid \
unicode escape",e,c),s+=String.fromCodePoint(l),a=e.p--,u=0}else i&&(n===32||n===9)?u=2:(n===98?s+="\b":n===116?s+="	":n===110?s+=`
`:n===102?s+="\f":n===114?s+="\r":n===101?s+="\x1B":n===34?s+='"':n===92?s+="\\":H.x("unrecognised escape sequence",e),a=e.p+1,u=0);else n!==32&&n!==9&&(u===2&&H.x("invalid escape: only line-ending wh\
itespace may be escaped",e,a),u=!o&&n===92?1:0,a=e.p);H.x("unfinished string",e,t)}var yc=N(()=>{rr();});var Nz,Ko,vc=N(()=>{Nz=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i,Ko=class e extends Date{#t=!1;#n=!1;#e=null;constructor(t,n,r){let o=!0,i=!0,s="Z",a;
if(typeof t=="string")if(n)e:{if(n<3){if(+t.slice(11,13)>23){t="";break e}n===2?(s=null,t+="Z"):(a=t.charCodeAt(t.length-1))!==90&&a!==122&&(s=t.slice(t.length-6)),r&&(t=t.slice(0,10)+"T"+t.slice(11))}else
n===4&&(t=+t.slice(0,2)>23?"":`0000-01-01T${t}Z`);o=n!==4,i=n!==3}else{let u=t.match(Nz);u?(u[1]||(o=!1,t=`0000-01-01T${t}`),i=!!u[2],i&&t[10]===" "&&(t=t.replace(" ","T")),u[2]&&+u[2]>23?t="":(s=u[3]||
null,!s&&i&&(t+="Z"))):t=""}super(t),isNaN(this.getTime())||(this.#t=o,this.#n=i,this.#e=s)}isDateTime(){return this.#t&&this.#n}isLocal(){return!this.#t||!this.#n||!this.#e}isDate(){return this.#t&&!this.#n}isTime(){
return this.#n&&!this.#t}isValid(){return this.#t||this.#n}toISOString(){let t=super.toISOString();if(this.isDate())return t.slice(0,10);if(this.isTime())return t.slice(11,23);if(this.#e===null)return t.
slice(0,-1);if(this.#e==="Z"||this.#e==="z")return t;let n=+this.#e.slice(1,3)*60+ +this.#e.slice(4,6);return n=this.#e[0]==="-"?n:-n,new Date(this.getTime()-n*6e4).toISOString().slice(0,-1)+this.#e}static wrapAsOffsetDateTime(t,n="\
Z"){let r=new e(t);return r.#e=n,r}static wrapAsLocalDateTime(t){let n=new e(t);return n.#e=null,n}static wrapAsLocalDate(t){let n=new e(t);return n.#n=!1,n.#e=null,n}static wrapAsLocalTime(t){let n=new e(
t);return n.#t=!1,n.#e=null,n}}});function yt(e,t=10){return t===16?e>47&&e<58||e>64&&e<71||e>96&&e<103:e>47&&e<48+t}function wc(e,t){return e===32||e===9||e===10||e===13||t&&(e===t||e===44)||e===35}function Yo(e,t){let n=e.p,r=e.s.charCodeAt(
e.p);if(r===91||r===123){e.d--||H.x("document contains excessively nested structures. aborting.",e);let o=r===91?Lh(e):Nh(e);return e.d++,o}return r===34||r===39?Ps(e):r===116?((e.s.charCodeAt(++e.p)!==
114||e.s.charCodeAt(++e.p)!==117||e.s.charCodeAt(++e.p)!==101)&&H.x("invalid value",e,n),e.p++,!0):r===102?((e.s.charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==108||e.s.charCodeAt(++e.p)!==115||e.s.charCodeAt(
++e.p)!==101)&&H.x("invalid value",e,n),e.p++,!1):r===43||r===45?Cs(e,e.p,e.s.charCodeAt(++e.p),44-r,t):e.s.charCodeAt(e.p+4)===45&&e.s.charCodeAt(e.p+7)===45?Lz(e,r,t):e.s.charCodeAt(e.p+2)===58?Dz(e,
r,t):Cs(e,e.p,r,0,t)}function Cs(e,t,n,r,o){let i=n,s=0,a=!1;if(i===105)return(e.s.charCodeAt(++e.p)!==110||e.s.charCodeAt(++e.p)!==102)&&H.x("invalid value",e,t),e.p++,(r||1)/0;if(i===110)return(e.s.
charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==110)&&H.x("invalid value",e,t),e.p++,NaN;if(i===48){if(++e.p>=e.s.length||wc(i=e.s.charCodeAt(e.p),o))return e.bi===!0?0n:0;if(!r){if(i===120)return _c(
e,t,16,o);if(i===98)return _c(e,t,2,o);if(i===111)return _c(e,t,8,o)}i===46?s=2:i===101||i===69?s=4:H.x("illegal leading zero",e,t)}else yt(i)||H.x("invalid value",e,t);for(;++e.p<e.s.length&&(i=e.s.charCodeAt(
e.p),!wc(i,o));)s||(s=1),i===95?(s&1||H.x("illegal underscore",e),s+=11,a=!0):s===1&&i===46?s=2:(s===1||s===3)&&(i===101||i===69)?s=4:s===4&&(i===43||i===45)?s=6:yt(i)?s>9?s-=11:s&1||s++:H.x("illegal \
character in numeric literal",e);if(!s){let c=(n-48)*(r||1);return e.bi===!0?BigInt(c):c}s&1||H.x("unfinished numeric value",e,t);let u=e.s.slice(t,e.p);return a&&(u=u.replaceAll("_","")),s>1?parseFloat(
u):Ch(e,u,10,t)}function _c(e,t,n,r){let o,i=1;for(;++e.p<e.s.length&&(o=e.s.charCodeAt(e.p),!wc(o,r));)o===95?(i&1&&H.x("illegal underscore",e),i=3):yt(o,n)?i&1&&i--:H.x("illegal character in numeric\
 literal",e);i&1&&H.x("unfinished numeric value",e);let s=e.s.slice(t+2,e.p);return i&&(s=s.replaceAll("_","")),Ch(e,s,n,t)}function Ch(e,t,n,r){if(e.bi!==!0)e:{let o=parseInt(t,n);if(!Number.isSafeInteger(
o)){if(e.bi)break e;H.x("integer value cannot be represented losslessly",e,r)}return o}return BigInt(n===10?t:(n===2?"0b":n===8?"0o":"0x")+t)}function Lz(e,t,n){let r=e.p++,o;if(!yt(t)||!yt(e.s.charCodeAt(
e.p++))||!yt(e.s.charCodeAt(e.p++))||!yt(e.s.charCodeAt(e.p++)))return Cs(e,e.p=r,t,0,n);if(e.p+=5,yt(e.s.charCodeAt(e.p++))||H.x("invalid date-time: date part is malformed",e,r),e.p>=e.s.length||((t=
e.s.charCodeAt(e.p))!==32||(o=!0,!yt(e.s.charCodeAt(e.p+1))))&&t!==84&&t!==116){let s=e.s.slice(r,e.p);return Xo(e,s,3,!1,r)}if(e.s.charCodeAt(e.p+=3)!==58&&H.x("invalid date-time: time part is malfor\
med",e,r),e.s.charCodeAt(e.p+=3)===58&&(e.p+=3),e.s.charCodeAt(e.p)===46)for(;yt(e.s.charCodeAt(++e.p)););if(t=e.s.charCodeAt(e.p)){if(t===90||t===122){let s=e.s.slice(r,++e.p);return Xo(e,s,1,o,r,"[+\
00:00]")}if(t===43||t===45){let s=e.s.slice(r,e.p+=6);return Xo(e,s,1,o,r,!e.ld&&"["+e.s.slice(e.p-6,e.p)+"]")}}let i=e.s.slice(r,e.p);return Xo(e,i,2,o,r)}function Dz(e,t,n){let r=e.p;if(!yt(t)||!yt(
e.s.charCodeAt(++e.p)))return Cs(e,--e.p,t,0,n);if(e.s.charCodeAt(e.p+=4)===58&&(e.p+=3),e.s.charCodeAt(e.p)===46)for(;yt(e.s.charCodeAt(++e.p)););let o=e.s.slice(r,e.p);return Xo(e,o,4,!1,r)}function Xo(e,t,n,r,o,i){
if(e.ld){let s=new Ko(t,n,r);return s.isValid()||H.x("invalid date",e,o),s}try{switch(i&&(t+=i),n){case 1:return Temporal.ZonedDateTime.from(t);case 2:return Temporal.PlainDateTime.from(t);case 3:return Temporal.
PlainDate.from(t);case 4:return Temporal.PlainTime.from(t)}}catch(s){H.x(s instanceof Error?s.message:""+s,e,o)}}var xc=N(()=>{yc();bc();rr();vc();});function jz(e){for(;e.p<e.s.length;e.p++){let t=e.s.charCodeAt(e.p);if(t===10)break;if(t===13&&e.s.charCodeAt(e.p+1)===10){e.p++;break}(t<32&&t!==9||t===127)&&H.x("control characters are not allowed i\
n comments",e)}}function Lt(e,t,n){let r;for(;e.p<e.s.length;){for(;e.p<e.s.length&&((r=e.s.charCodeAt(e.p))===32||r===9||!t&&(r===10||r===13&&e.s.charCodeAt(e.p+1)===10));)e.p++;if(n||r!==35)break;jz(
e)}}var kc=N(()=>{rr();});function Ns(e,t=61){let n,r=0,o=[],i,s=e.s.charCodeAt(n=e.p);do{if(s===t)return r||H.x("unexpected end of key",e),r===1&&o.push(e.s.slice(i,e.p)),e.p++,o;s===46?(r||H.x("illegal empty bare key",e),r===
1&&o.push(e.s.slice(i,e.p)),r=0):!r&&(s===34||s===39)?(s===e.s.charCodeAt(e.p+1)&&s===e.s.charCodeAt(e.p+2)&&H.x("illegal quoted key: multiline strings are not allowed",e),o.push(Ps(e)),r=2,e.p--):s===
32||s===9?r===1&&(o.push(e.s.slice(i,e.p)),r=2):r===2||s<48&&s!==45||s>57&&s<65||s>90&&s<97&&s!==95||s>122?H.x("illegal character in key",e):r||(r=1,i=e.p)}while(s=e.s.charCodeAt(++e.p));H.x("incomple\
te key-value: cannot find end of key",e,n)}function Nh(e){let t=e.p++,n=Object.create(null),r=new Set,o;for(;e.p<e.s.length;){if(Lt(e),(o=e.s.charCodeAt(e.p))===125)return e.p++,n;let i,s=n,a=!1,u=e.p,
c=Ns(e);for(let f=0;f<c.length;f++){f&&(s=a?s[i]:s[i]=Object.create(null)),i=c[f],(a=Object.hasOwn(s,i))&&(typeof s[i]!="object"||r.has(s[i]))&&H.x("trying to redefine an already defined value",e,u);let d=i===
"__proto__";if(e.uk&&(d||i==="constructor")){s=e.uk!==1&&H.x("document contains an unsafe property",e,u);break}!a&&d&&Object.defineProperty(s,i,{enumerable:!0,configurable:!0,writable:!0})}a&&H.x("try\
ing to redefine an already defined value",e,u),Lt(e,!0,!0);let l=Yo(e,125);if(s&&typeof(s[i]=l)=="object"&&r.add(l),Lt(e),(o=e.s.charCodeAt(e.p++))===125)return n;o!==44&&H.x("expected comma or end of\
 structure",e,e.p-1)}H.x("unfinished table",e,t)}function Lh(e){let t=e.p++,n=[],r;for(;e.p<e.s.length;){if(Lt(e),(r=e.s.charCodeAt(e.p))===93)return e.p++,n;if(n.push(Yo(e,93)),Lt(e),(r=e.s.charCodeAt(
e.p++))===93)return n;r!==44&&H.x("expected comma or end of structure",e,e.p-1)}H.x("unfinished array",e,t)}var bc=N(()=>{yc();xc();kc();rr();});function Dh(e,t,n,r,o){let i=n,s=r,a,u=!1,c;for(let l=0;l<t.length;l++){if(l){if(i=u?i[a]:i[a]=Object.create(null),s=(c=s[a]).c,o===0&&(c.t===1||c.t===2))return null;if(c.t===2){let f=i.length-1;i=i[f],
s=s[f].c}}if(a=t[l],(u=Object.hasOwn(i,a))&&s[a]?.t===0&&s[a]?.d)return null;if(!u){let f=a==="__proto__";if(e.uk&&(f||a==="constructor"))return!1;f&&(Object.defineProperty(i,a,{enumerable:!0,configurable:!0,
writable:!0}),Object.defineProperty(s,a,{enumerable:!0,configurable:!0,writable:!0})),s[a]={t:l<t.length-1&&o===2?3:o,d:!1,i:0,c:Object.create(null)}}}if(c=s[a],c.t!==o&&!(o===1&&c.t===3)||(o===2&&(c.
d||(c.d=!0,i[a]=[]),i[a].push(i=Object.create(null)),c.c[c.i++]=c={t:1,d:!1,i:0,c:Object.create(null)}),c.d))return null;if(c.d=!0,o===1)i=u?i[a]:i[a]=Object.create(null);else if(o===0&&u)return null;
return[a,i,c.c]}function jh(e,t,n){(t===null||e.uk===2)&&H.x(t===null?"trying to redefine an already defined table or value":"document contains an unsafe property",e,n)}function Sc(e,t={}){let n={s:e,
p:0,d:t.maxDepth??1e3,bi:t.integersAsBigInt??!1,ld:t.useLegacyDate??!0,uk:t.unsafeKeyBehaviour==="throw"?2:t.unsafeKeyBehaviour==="drop"?1:0},r=Object.create(null),o=Object.create(null),i,s=!1,a=r,u=o;
for(e.charCodeAt(0)===65279&&n.p++,Lt(n);n.p<e.length;){if(e.charCodeAt(n.p)===91){let c=e.charCodeAt(++n.p)===91;i=n.p+=+c,s=!1;let l=Ns(n,93);c&&(e.charCodeAt(n.p)!==93&&H.x("expected end of table a\
rray declaration",n),n.p++);let f=Dh(n,l,r,o,c?2:1);f?(u=f[2],a=f[1]):(jh(n,f,i),s=!0)}else{i=n.p;let c=Ns(n),l=Dh(n,c,a,u,0);!l&&!s&&jh(n,l,i),Lt(n,!0,!0);let f=Yo(n,void 0);l&&!s&&(l[1][l[0]]=f)}Lt(
n,!0),n.p<e.length&&(i=e.charCodeAt(n.p))!==10&&(i!==13||e.charCodeAt(n.p+1)!==10)&&H.x("each key-value declaration must be followed by an end-of-line",n),Lt(n)}return r}var Fh=N(()=>{bc();xc();kc();rr();
});var HD,Mh=N(()=>{HD=!!"".isWellFormed});var Zh=N(()=>{Fh();Mh();vc();rr();});async function Kh([e,...t],n,r){let o=(0,Jh.spawn)(e,t,{...n,detached:!0}),i="";o.stderr.on("data",f=>{i=(i+f).slice(-2e3)}),o.stdin.on("error",()=>{});let s=new Promise(f=>o.once("close",f)),a=`\`${[
e,...t].join(" ")}\``,u,c=new Promise((f,d)=>{o.once("error",p=>d(p.code==="ENOENT"?new zc:p)),u=setTimeout(d,Gh*1e3,new Error(`${a} gave no answer in ${Gh} s`))}),l=async()=>{let f=await r({lines:(0,Wh.createInterface)(
o.stdout),send:d=>o.stdin.write(`${d}
`)});if(f!==void 0)return f;throw await s,new Error(`${a} failed: ${i.trim()||"it printed nothing that donegate can read"}`)};try{return await Promise.race([c,l()])}finally{clearTimeout(u);let{pid:f}=o;
f&&oe(()=>process.kill(-f,"SIGKILL"));for(let d of o.stdio)d?.destroy()}}var Jh,Wh,Gh,zc,Xh=N(()=>{"use strict";Jh=require("node:child_process"),Wh=require("node:readline");Y();Gh=15,zc=class extends Error{}});function ir(e,t){let n=Je(C(),qn(),t);return e.flatMap(r=>{let o=Ct(n,r);return o.success?[o.output]:[]})}async function Oc(e,t,n){let r=[];if(!(0,_t.existsSync)(e))return r;for await(let o of(0,Yh.createInterface)(
{input:(0,_t.createReadStream)(e)}))o.includes(t)&&r.push(...ir([o],n));return r}function Vr(e,t){if(!(0,_t.existsSync)(e))return[];let n=(0,_t.openSync)(e,"r");try{let{size:r}=(0,_t.fstatSync)(n),o=Buffer.
allocUnsafe(Math.min(r,Math.abs(t)));return o.toString("utf8",0,(0,_t.readSync)(n,o,0,o.length,t<0?r-o.length:0)).split(`
`)}finally{(0,_t.closeSync)(n)}}function Tc(e,t,n){let r=e.filter(({timestamp:i})=>Date.parse(i)>=t&&Date.parse(i)<=n),o=i=>r.reduce((s,a)=>s+a[i],0);return r.length>0?{input:o("input"),cachedInput:o(
"cachedInput"),output:o("output")}:void 0}var _t,Yh,sr=N(()=>{"use strict";_t=require("node:fs"),Yh=require("node:readline");Te()});function Qh({cwd:e,env:t},n){let r={cwd:e,env:{...t,GIT_ALLOW_PROTOCOL:"none"}};return Kh(["codex","app-server"],r,async({lines:o,send:i})=>{let s=(u,c)=>i(JSON.stringify({id:u,method:u,params:c})),a={};
s("initialize",{clientInfo:{name:"donegate",version:"1"}});for await(let u of o){let[c]=ir([u],Xz);if(c){if(c.error)throw new Error(`Codex refused ${c.id}: ${c.error.message}`);if(a[c.id]=c.result,c.id===
"initialize"){i(JSON.stringify({method:"initialized"}));for(let[l,f]of Object.entries(n))s(l,f)}if(Object.keys(n).every(l=>l in a))return a}}})}var Xz,eg=N(()=>{"use strict";Te();Xh();sr();Xz=W({id:C(),
result:se(rt()),error:se(W({message:C()}))})});function Zs(e=process.env){return(0,Ms.resolve)(e.CODEX_HOME||(0,Ms.join)(e.HOME||Zn(),".codex"))}var Ms,Ic=N(()=>{"use strict";Ms=require("node:path");dt()});function Ys(e,t=!1){let n=e.length,r=0,o="",i=0,s=16,a=0,u=0,c=0,l=0,f=0;function d(k,j){let S=0,_=0;for(;S<k||!j;){let A=e.charCodeAt(r);if(A>=48&&A<=57)_=_*16+A-48;else if(A>=65&&A<=70)_=_*16+A-65+10;else if(A>=
97&&A<=102)_=_*16+A-97+10;else break;r++,S++}return S<k&&(_=-1),_}function p(k){r=k,o="",i=0,s=16,f=0}function m(){let k=r;if(e.charCodeAt(r)===48)r++;else for(r++;r<e.length&&Kr(e.charCodeAt(r));)r++;
if(r<e.length&&e.charCodeAt(r)===46)if(r++,r<e.length&&Kr(e.charCodeAt(r)))for(r++;r<e.length&&Kr(e.charCodeAt(r));)r++;else return f=3,e.substring(k,r);let j=r;if(r<e.length&&(e.charCodeAt(r)===69||e.
charCodeAt(r)===101))if(r++,(r<e.length&&e.charCodeAt(r)===43||e.charCodeAt(r)===45)&&r++,r<e.length&&Kr(e.charCodeAt(r))){for(r++;r<e.length&&Kr(e.charCodeAt(r));)r++;j=r}else f=3;return e.substring(
k,j)}function y(){let k="",j=r;for(;;){if(r>=n){k+=e.substring(j,r),f=2;break}let S=e.charCodeAt(r);if(S===34){k+=e.substring(j,r),r++;break}if(S===92){if(k+=e.substring(j,r),r++,r>=n){f=2;break}switch(e.
charCodeAt(r++)){case 34:k+='"';break;case 92:k+="\\";break;case 47:k+="/";break;case 98:k+="\b";break;case 102:k+="\f";break;case 110:k+=`
`;break;case 114:k+="\r";break;case 116:k+="	";break;case 117:let A=d(4,!0);A>=0?k+=String.fromCharCode(A):f=4;break;default:f=5}j=r;continue}if(S>=0&&S<=31)if(li(S)){k+=e.substring(j,r),f=2;break}else
f=6;r++}return k}function w(){if(o="",f=0,i=r,u=a,l=c,r>=n)return i=n,s=17;let k=e.charCodeAt(r);if(Wc(k)){do r++,o+=String.fromCharCode(k),k=e.charCodeAt(r);while(Wc(k));return s=15}if(li(k))return r++,
o+=String.fromCharCode(k),k===13&&e.charCodeAt(r)===10&&(r++,o+=`
`),a++,c=r,s=14;switch(k){case 123:return r++,s=1;case 125:return r++,s=2;case 91:return r++,s=3;case 93:return r++,s=4;case 58:return r++,s=6;case 44:return r++,s=5;case 34:return r++,o=y(),s=10;case 47:
let j=r-1;if(e.charCodeAt(r+1)===47){for(r+=2;r<n&&!li(e.charCodeAt(r));)r++;return o=e.substring(j,r),s=12}if(e.charCodeAt(r+1)===42){r+=2;let S=n-1,_=!1;for(;r<S;){let A=e.charCodeAt(r);if(A===42&&e.
charCodeAt(r+1)===47){r+=2,_=!0;break}r++,li(A)&&(A===13&&e.charCodeAt(r)===10&&r++,a++,c=r)}return _||(r++,f=1),o=e.substring(j,r),s=13}return o+=String.fromCharCode(k),r++,s=16;case 45:if(o+=String.
fromCharCode(k),r++,r===n||!Kr(e.charCodeAt(r)))return s=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return o+=m(),s=11;default:for(;r<n&&O(k);)r++,k=e.charCodeAt(
r);if(i!==r){switch(o=e.substring(i,r),o){case"true":return s=8;case"false":return s=9;case"null":return s=7}return s=16}return o+=String.fromCharCode(k),r++,s=16}}function O(k){if(Wc(k)||li(k))return!1;
switch(k){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function z(){let k;do k=w();while(k>=12&&k<=15);return k}return{setPosition:p,getPosition:()=>r,scan:t?z:w,
getToken:()=>s,getTokenValue:()=>o,getTokenOffset:()=>i,getTokenLength:()=>r-i,getTokenStartLine:()=>u,getTokenStartCharacter:()=>i-l,getTokenError:()=>f}}function Wc(e){return e===32||e===9}function li(e){
return e===10||e===13}function Kr(e){return e>=48&&e<=57}var jg,Qs=N(()=>{"use strict";(function(e){e[e.lineFeed=10]="lineFeed",e[e.carriageReturn=13]="carriageReturn",e[e.space=32]="space",e[e._0=48]=
"_0",e[e._1=49]="_1",e[e._2=50]="_2",e[e._3=51]="_3",e[e._4=52]="_4",e[e._5=53]="_5",e[e._6=54]="_6",e[e._7=55]="_7",e[e._8=56]="_8",e[e._9=57]="_9",e[e.a=97]="a",e[e.b=98]="b",e[e.c=99]="c",e[e.d=100]=
"d",e[e.e=101]="e",e[e.f=102]="f",e[e.g=103]="g",e[e.h=104]="h",e[e.i=105]="i",e[e.j=106]="j",e[e.k=107]="k",e[e.l=108]="l",e[e.m=109]="m",e[e.n=110]="n",e[e.o=111]="o",e[e.p=112]="p",e[e.q=113]="q",e[e.
r=114]="r",e[e.s=115]="s",e[e.t=116]="t",e[e.u=117]="u",e[e.v=118]="v",e[e.w=119]="w",e[e.x=120]="x",e[e.y=121]="y",e[e.z=122]="z",e[e.A=65]="A",e[e.B=66]="B",e[e.C=67]="C",e[e.D=68]="D",e[e.E=69]="E",
e[e.F=70]="F",e[e.G=71]="G",e[e.H=72]="H",e[e.I=73]="I",e[e.J=74]="J",e[e.K=75]="K",e[e.L=76]="L",e[e.M=77]="M",e[e.N=78]="N",e[e.O=79]="O",e[e.P=80]="P",e[e.Q=81]="Q",e[e.R=82]="R",e[e.S=83]="S",e[e.
T=84]="T",e[e.U=85]="U",e[e.V=86]="V",e[e.W=87]="W",e[e.X=88]="X",e[e.Y=89]="Y",e[e.Z=90]="Z",e[e.asterisk=42]="asterisk",e[e.backslash=92]="backslash",e[e.closeBrace=125]="closeBrace",e[e.closeBracket=
93]="closeBracket",e[e.colon=58]="colon",e[e.comma=44]="comma",e[e.dot=46]="dot",e[e.doubleQuote=34]="doubleQuote",e[e.minus=45]="minus",e[e.openBrace=123]="openBrace",e[e.openBracket=91]="openBracket",
e[e.plus=43]="plus",e[e.slash=47]="slash",e[e.formFeed=12]="formFeed",e[e.tab=9]="tab"})(jg||(jg={}))});var gO,Xr,yO,Fg=N(()=>{gO=new Array(20).fill(0).map((e,t)=>" ".repeat(t)),Xr=200,yO={" ":{"\n":new Array(Xr).fill(0).map((e,t)=>`
`+" ".repeat(t)),"\r":new Array(Xr).fill(0).map((e,t)=>"\r"+" ".repeat(t)),"\r\n":new Array(Xr).fill(0).map((e,t)=>`\r
`+" ".repeat(t))},"	":{"\n":new Array(Xr).fill(0).map((e,t)=>`
`+"	".repeat(t)),"\r":new Array(Xr).fill(0).map((e,t)=>"\r"+"	".repeat(t)),"\r\n":new Array(Xr).fill(0).map((e,t)=>`\r
`+"	".repeat(t))}}});var Kc=N(()=>{"use strict";Qs();Fg()});var Mg,Xc=N(()=>{"use strict";Qs();(function(e){e.DEFAULT={allowTrailingComma:!1}})(Mg||(Mg={}))});var Zg=N(()=>{"use strict";Kc();Xc()});var Vg,Ug,Bg,qg,Hg=N(()=>{"use strict";Kc();Zg();Qs();Xc();Vg=Ys;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfStr\
ing",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})(Ug||
(Ug={}));(function(e){e[e.OpenBraceToken=1]="OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=
5]="CommaToken",e[e.ColonToken=6]="ColonToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=
11]="NumericLiteral",e[e.LineCommentTrivia=12]="LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Un\
known",e[e.EOF=17]="EOF"})(Bg||(Bg={}));(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.ValueExpected=
4]="ValueExpected",e[e.ColonExpected=5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=
9]="EndOfFileExpected",e[e.InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=
13]="UnexpectedEndOfNumber",e[e.InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(qg||(qg={}))});function zt(e){return typeof e=="string"||typeof e=="number"}function Yr(e){return/^[a-z0-9_/-]*$/.test(e)?e:e.replace(/\0.*|[\p{C}\p{Default_Ignorable_Code_Point}]/gsu,"").normalize("NFKC").trim().toUpperCase().
toLowerCase()}function Yc(e){return e.method!==void 0&&Yr(e.method)==="tools/call"}function Ft(e,t,n){return{jsonrpc:"2.0",id:e,error:{code:t,message:`donegate: ${n}`}}}function ea(e){return B(e)&&typeof e.
message=="string"?e.message:"it gave no reason"}function ta(e){let t=ot(e);if(t===void 0)return{message:{},fault:{code:Xe.parse,text:"this line is not JSON"}};let n=(c,l=Xe.request)=>({message:B(t)?t:
{},fault:{code:l,text:c}});if(!B(t))return n("send one JSON object a line; a batch is not passed on");let r=oe(()=>JSON.stringify(t))===e,{flaw:o,inexactNumber:i}=r?{}:AO(e);if(o)return n(o);if(!(t.jsonrpc===
"2.0"&&(t.id==null||zt(t.id))&&("method"in t?typeof t.method=="string":"result"in t||"error"in t))||Jg(t,SO))return n("this is not a JSON-RPC 2.0 message");let{params:a}=t;return!(B(a)&&typeof a.name==
"string"&&!Jg(a,$O))&&Yc(t)?n('tools/call needs one "name", a string',Xe.params):{message:t,inexactNumber:i}}function Jg(e,t){return Object.keys(e).some(n=>!t.includes(n)&&(n==="__proto__"||t.includes(
Yr(n))))}function AO(e){let t=Vg(e,!0),n=[],r,o="";for(t.scan();t.getTokenOffset()<e.length;t.scan()){if(n.length>Gg)return{flaw:`objects may be nested at most ${Gg} deep`};let i=e.charAt(t.getTokenOffset());
if(i==="{")n.push(new Set);else if(i==="}")n.pop();else if(i==='"')o=t.getTokenValue();else if(i===":"){if(n.at(-1)?.has(o))return{flaw:`the key ${JSON.stringify(o.slice(0,80))} comes twice`};n.at(-1)?.
add(o)}else/[-\d]/.test(i)&&!EO(t.getTokenValue())&&(r=t.getTokenValue())}return{inexactNumber:r}}function EO(e){let t=Number(e);return/^-?\d+$/.test(e)?t===0||String(t)===e:Number.isFinite(t)}var Xe,
Gg,SO,$O,an=N(()=>{"use strict";Hg();Y();Me();Xe={parse:-32700,request:-32600,method:-32601,params:-32602,internal:-32603},Gg=1e4,SO=["jsonrpc","id","method","params","result","error"],$O=["name","arg\
uments"]});var di=D((iM,gy)=>{"use strict";var py="[^\\\\/]",MO="(?=.)",dy="[^/]",il="(?:\\/|$)",my="(?:^|\\/)",sl=`\\.{1,2}${il}`,ZO="(?!\\.)",UO=`(?!${my}${sl})`,BO=`(?!\\.{0,1}${il})`,qO=`(?!${sl})`,VO="[^.\\/\
]",HO=`${dy}*?`,GO="/",hy={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:MO,QMARK:dy,END_ANCHOR:il,DOTS_SLASH:sl,NO_DOT:ZO,NO_DOTS:UO,NO_DOT_SLASH:BO,NO_DOTS_SLASH:qO,
QMARK_NO_DOT:VO,STAR:HO,START_ANCHOR:my,SEP:GO},JO={...hy,SLASH_LITERAL:"[\\\\/]",QMARK:py,STAR:`${py}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},WO={__proto__:null,alnum:"\
a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:"\
 \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};gy.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:WO,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,
REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{
__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(e){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${e.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"\
(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(e){return e===!0?JO:hy}}});var mi=D(ut=>{"use strict";var{REGEX_BACKSLASH:KO,REGEX_REMOVE_BACKSLASH:XO,REGEX_SPECIAL_CHARS:YO,REGEX_SPECIAL_CHARS_GLOBAL:QO}=di();ut.isObject=e=>e!==null&&typeof e=="object"&&!Array.isArray(e);ut.
hasRegexChars=e=>YO.test(e);ut.isRegexChar=e=>e.length===1&&ut.hasRegexChars(e);ut.escapeRegex=e=>e.replace(QO,"\\$1");ut.toPosixSlashes=e=>e.replace(KO,"/");ut.isWindows=()=>{if(typeof navigator<"u"&&
navigator.platform){let e=navigator.platform.toLowerCase();return e==="win32"||e==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1};ut.removeBackslashes=e=>e.replace(
XO,t=>t==="\\"?"":t);ut.escapeLast=(e,t,n)=>{let r=e.lastIndexOf(t,n);return r===-1?e:e[r-1]==="\\"?ut.escapeLast(e,t,r-1):`${e.slice(0,r)}\\${e.slice(r)}`};ut.removePrefix=(e,t={})=>{let n=e;return n.
startsWith("./")&&(n=n.slice(2),t.prefix="./"),n};ut.wrapOutput=(e,t={},n={})=>{let r=n.contains?"":"^",o=n.contains?"":"$",i=`${r}(?:${e})${o}`;return t.negated===!0&&(i=`(?:^(?!${i}).*$)`),i};ut.basename=
(e,{windows:t}={})=>{let n=e.split(t?/[\\/]/:"/"),r=n[n.length-1];return r===""?n[n.length-2]:r}});var Sy=D((aM,ky)=>{"use strict";var yy=mi(),{CHAR_ASTERISK:al,CHAR_AT:eT,CHAR_BACKWARD_SLASH:no,CHAR_COMMA:tT,CHAR_DOT:ul,CHAR_EXCLAMATION_MARK:cl,CHAR_FORWARD_SLASH:by,CHAR_LEFT_CURLY_BRACE:ll,CHAR_LEFT_PARENTHESES:pa,
CHAR_LEFT_SQUARE_BRACKET:nT,CHAR_PLUS:rT,CHAR_QUESTION_MARK:vy,CHAR_RIGHT_CURLY_BRACE:oT,CHAR_RIGHT_PARENTHESES:_y,CHAR_RIGHT_SQUARE_BRACKET:iT}=di(),wy=e=>e===by||e===no,xy=e=>{e.isPrefix!==!0&&(e.depth=
e.isGlobstar?1/0:1)},sT=(e,t)=>{let n=t||{},r=e.length-1,o=n.parts===!0||n.tokens===!0||n.scanToEnd===!0,i=[],s=[],a=[],u=e,c=-1,l=0,f=0,d=!1,p=!1,m=!1,y=!1,w=!1,O=!1,z=!1,k=!1,j=!1,S=!1,_=0,A,E,v={value:"",
depth:0,isGlob:!1},g=()=>c>=r,I=()=>u.charCodeAt(c+1),L=()=>(A=E,u.charCodeAt(++c));for(;c<r;){E=L();let U;if(E===no){z=v.backslashes=!0,E=L(),E===ll&&(O=!0);continue}if(O===!0||E===ll){for(_++;g()!==
!0&&(E=L());){if(E===no){z=v.backslashes=!0,L();continue}if(E===ll){_++;continue}if(O!==!0&&E===ul&&(E=L())===ul){if(d=v.isBrace=!0,m=v.isGlob=!0,S=!0,o===!0)continue;break}if(O!==!0&&E===tT){if(d=v.isBrace=
!0,m=v.isGlob=!0,S=!0,o===!0)continue;break}if(E===oT&&(_--,_===0)){O=!1,d=v.isBrace=!0,S=!0;break}}if(o===!0)continue;break}if(E===by){if(i.push(c),s.push(v),v={value:"",depth:0,isGlob:!1},S===!0)continue;
if(A===ul&&c===l+1){l+=2;continue}f=c+1;continue}if(n.noext!==!0&&(E===rT||E===eT||E===al||E===vy||E===cl)===!0&&I()===pa){if(m=v.isGlob=!0,y=v.isExtglob=!0,S=!0,E===cl&&c===l&&(j=!0),o===!0){let X=0;
for(;g()!==!0&&(E=L());){if(E===no){z=v.backslashes=!0,L();continue}if(E===pa){X++;continue}if(E===_y&&--X===0){S=!0;break}}continue}break}if(E===al){if(A===al&&(w=v.isGlobstar=!0),m=v.isGlob=!0,S=!0,
o===!0)continue;break}if(E===vy){if(m=v.isGlob=!0,S=!0,o===!0)continue;break}if(E===nT){for(;g()!==!0&&(U=L());){if(U===no){z=v.backslashes=!0,L();continue}if(U===iT){p=v.isBracket=!0,m=v.isGlob=!0,S=
!0;break}}if(o===!0)continue;break}if(n.nonegate!==!0&&E===cl&&c===l){k=v.negated=!0,l++;continue}if(n.noparen!==!0&&E===pa){if(m=v.isGlob=!0,o===!0){let re=1;for(;g()!==!0&&(E=L());){if(E===no){z=v.backslashes=
!0,L();continue}if(E===pa){re++;continue}if(E===_y&&--re===0){S=!0;break}}continue}break}if(m===!0){if(S=!0,o===!0)continue;break}}n.noext===!0&&(y=!1,m=!1);let M=u,x="",b="";l>0&&(x=u.slice(0,l),u=u.
slice(l),f-=l),M&&m===!0&&f>0?(M=u.slice(0,f),b=u.slice(f)):m===!0?(M="",b=u):M=u,M&&M!==""&&M!=="/"&&M!==u&&wy(M.charCodeAt(M.length-1))&&(M=M.slice(0,-1)),n.unescape===!0&&(b&&(b=yy.removeBackslashes(
b)),M&&z===!0&&(M=yy.removeBackslashes(M)));let K={prefix:x,input:e,start:l,base:M,glob:b,isBrace:d,isBracket:p,isGlob:m,isExtglob:y,isGlobstar:w,negated:k,negatedExtglob:j};if(n.tokens===!0&&(K.maxDepth=
0,wy(E)||s.push(v),K.tokens=s),n.parts===!0||n.tokens===!0){let U;for(let ze=0;ze<i.length;ze++){let Sr=U!==void 0?U+1:l,Io=i[ze],jn=e.slice(Sr,Io);n.tokens&&(ze===0&&l!==0?(s[ze].isPrefix=!0,s[ze].value=
x):s[ze].value=jn,xy(s[ze]),K.maxDepth+=s[ze].depth),Io>=l&&(a.push(jn),U=Io)}let re=U!==void 0?U+1:l,X=e.slice(re);a.push(X),n.tokens&&U&&U+1<e.length&&(s[s.length-1].value=X,xy(s[s.length-1]),K.maxDepth+=
s[s.length-1].depth),K.slashes=i,K.parts=a}return K};ky.exports=sT});var zy=D((uM,Ey)=>{"use strict";var hi=di(),wt=mi(),{MAX_LENGTH:da,POSIX_REGEX_SOURCE:aT,REGEX_NON_SPECIAL_CHARS:uT,REGEX_SPECIAL_CHARS_BACKREF:cT,REPLACEMENTS:$y}=hi,lT=(e,t)=>{if(typeof t.expandRange==
"function")return t.expandRange(...e,t);e.sort();let n=`[${e.join("-")}]`;try{new RegExp(n)}catch{return e.map(o=>wt.escapeRegex(o)).join("..")}return n},ro=(e,t)=>`Missing ${e}: "${t}" - use "\\\\${t}\
" to match literal characters`,Ay=e=>{let t=[],n=0,r=0,o=0,i="",s=!1;for(let a of e){if(s===!0){i+=a,s=!1;continue}if(a==="\\"){i+=a,s=!0;continue}if(a==='"'){o=o===1?0:1,i+=a;continue}if(o===0){if(a===
"[")n++;else if(a==="]"&&n>0)n--;else if(n===0){if(a==="(")r++;else if(a===")"&&r>0)r--;else if(a==="|"&&r===0){t.push(i),i="";continue}}}i+=a}return t.push(i),t},fT=e=>{let t=!1;for(let n of e){if(t===
!0){t=!1;continue}if(n==="\\"){t=!0;continue}if(/[?*+@!()[\]{}]/.test(n))return!1}return!0},pl=e=>{let t=e.trim(),n=!0;for(;n===!0;)n=!1,/^@\([^\\()[\]{}|]+\)$/.test(t)&&(t=t.slice(2,-1),n=!0);if(fT(t))
return t.replace(/\\(.)/g,"$1")},pT=e=>{let t=e.map(pl).filter(Boolean);for(let n=0;n<t.length;n++)for(let r=n+1;r<t.length;r++){let o=t[n],i=t[r],s=o[0];if(!(!s||o!==s.repeat(o.length)||i!==s.repeat(
i.length))&&(o===i||o.startsWith(i)||i.startsWith(o)))return!0}return!1},fl=(e,t=!0)=>{if(e[0]!=="+"&&e[0]!=="*"||e[1]!=="(")return;let n=0,r=0,o=0,i=!1;for(let s=1;s<e.length;s++){let a=e[s];if(i===!0){
i=!1;continue}if(a==="\\"){i=!0;continue}if(a==='"'){o=o===1?0:1;continue}if(o!==1){if(a==="["){n++;continue}if(a==="]"&&n>0){n--;continue}if(!(n>0)){if(a==="("){r++;continue}if(a===")"&&(r--,r===0))return t===
!0&&s!==e.length-1?void 0:{type:e[0],body:e.slice(2,s),end:s}}}}},dT=e=>`${e.length===1?wt.escapeRegex(e[0]):`[${e.map(n=>wt.escapeRegex(n)).join("")}]`}*`,mT=e=>{let t=0,n=[];for(;t<e.length;){let r=fl(
e.slice(t),!1);if(!r||r.type!=="*")return;let o=Ay(r.body).map(s=>s.trim());if(o.length!==1)return;let i=pl(o[0]);if(!i||i.length!==1)return;n.push(i),t+=r.end+1}if(!(n.length<1))return n},hT=e=>{let t=0,
n=e.trim(),r=fl(n);for(;r;)t++,n=r.body.trim(),r=fl(n);return t},gT=(e,t)=>{if(t.maxExtglobRecursion===!1)return{risky:!1};let n=typeof t.maxExtglobRecursion=="number"?t.maxExtglobRecursion:hi.DEFAULT_MAX_EXTGLOB_RECURSION,
r=Ay(e).map(a=>a.trim());if(r.length>1&&(r.some(a=>a==="")||r.some(a=>/^[*?]+$/.test(a))||pT(r)))return{risky:!0};let o=[],i=!1,s=!0;for(let a of r){let u=mT(a);if(u){i=!0,o.push(...u);continue}let c=pl(
a);if(c&&c.length===1){o.push(c);continue}if(s=!1,hT(a)>n)return{risky:!0}}return i?s?{risky:!0,safeOutput:dT([...new Set(o)])}:{risky:!0}:{risky:!1}},dl=(e,t)=>{if(typeof e!="string")throw new TypeError(
"Expected a string");e=$y[e]||e;let n={...t},r=typeof n.maxLength=="number"?Math.min(da,n.maxLength):da,o=e.length;if(o>r)throw new SyntaxError(`Input length: ${o}, exceeds maximum allowed length: ${r}`);
let i={type:"bos",value:"",output:n.prepend||""},s=[i],a=n.capture?"":"?:",u=hi.globChars(n.windows),c=hi.extglobChars(u),{DOT_LITERAL:l,PLUS_LITERAL:f,SLASH_LITERAL:d,ONE_CHAR:p,DOTS_SLASH:m,NO_DOT:y,
NO_DOT_SLASH:w,NO_DOTS_SLASH:O,QMARK:z,QMARK_NO_DOT:k,STAR:j,START_ANCHOR:S}=u,_=R=>`(${a}(?:(?!${S}${R.dot?m:l}).)*?)`,A=n.dot?"":y,E=n.dot?z:k,v=n.bash===!0?_(n):j;n.capture&&(v=`(${v})`),typeof n.noext==
"boolean"&&(n.noextglob=n.noext);let g={input:e,index:-1,start:0,dot:n.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:s};e=wt.
removePrefix(e,g),o=e.length;let I=[],L=[],M=[],x=i,b,K=()=>g.index===o-1,U=g.peek=(R=1)=>e[g.index+R],re=g.advance=()=>e[++g.index]||"",X=()=>e.slice(g.index+1),ze=(R="",he=0)=>{g.consumed+=R,g.index+=
he},Sr=R=>{g.output+=R.output!=null?R.output:R.value,ze(R.value)},Io=()=>{let R=1;for(;U()==="!"&&(U(2)!=="("||U(3)==="?");)re(),g.start++,R++;return R%2===0?!1:(g.negated=!0,g.start++,!0)},jn=R=>{g[R]++,
M.push(R)},vn=R=>{g[R]--,M.pop()},Q=R=>{if(x.type==="globstar"){let he=g.braces>0&&(R.type==="comma"||R.type==="brace"),T=R.extglob===!0||I.length&&(R.type==="pipe"||R.type==="paren");R.type!=="slash"&&
R.type!=="paren"&&!he&&!T&&(g.output=g.output.slice(0,-x.output.length),x.type="star",x.value="*",x.output=v,g.output+=x.output)}if(I.length&&R.type!=="paren"&&(I[I.length-1].inner+=R.value),(R.value||
R.output)&&Sr(R),x&&x.type==="text"&&R.type==="text"){x.output=(x.output||x.value)+R.value,x.value+=R.value;return}R.prev=x,s.push(R),x=R},os=(R,he)=>{let T={...c[he],conditions:1,inner:""};T.prev=x,T.
parens=g.parens,T.output=g.output,T.startIndex=g.index,T.tokensIndex=s.length;let ee=(n.capture?"(":"")+T.open;jn("parens"),Q({type:R,value:he,output:g.output?"":p}),Q({type:"paren",extglob:!0,value:re(),
output:ee}),I.push(T)},TS=R=>{let he=e.slice(R.startIndex,g.index+1),T=e.slice(R.startIndex+2,g.index),ee=gT(T,n);if((R.type==="plus"||R.type==="star")&&ee.risky){let le=ee.safeOutput?(R.output?"":p)+
(n.capture?`(${ee.safeOutput})`:ee.safeOutput):void 0,qt=s[R.tokensIndex];qt.type="text",qt.value=he,qt.output=le||wt.escapeRegex(he);for(let Fn=R.tokensIndex+1;Fn<s.length;Fn++)s[Fn].value="",s[Fn].output=
"",delete s[Fn].suffix;g.output=R.output+qt.output,g.backtrack=!0,Q({type:"paren",extglob:!0,value:b,output:""}),vn("parens");return}let pe=R.close+(n.capture?")":""),Re;if(R.type==="negate"){let le=v;
if(R.inner&&R.inner.length>1&&R.inner.includes("/")&&(le=_(n)),(le!==v||K()||/^\)+$/.test(X()))&&(pe=R.close=`)$))${le}`),R.inner.includes("*")&&(Re=X())&&/^\.[^\\/.]+$/.test(Re)){let qt=dl(Re,{...t,fastpaths:!1}).
output;pe=R.close=`)${qt})${le})`}R.prev.type==="bos"&&(g.negatedExtglob=!0)}Q({type:"paren",extglob:!0,value:b,output:pe}),vn("parens")};if(n.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.test(e)){let R=!1,
he=e.replace(cT,(T,ee,pe,Re,le,qt)=>Re==="\\"?(R=!0,T):Re==="?"?ee?ee+Re+(le?z.repeat(le.length):""):qt===0?E+(le?z.repeat(le.length):""):z.repeat(pe.length):Re==="."?l.repeat(pe.length):Re==="*"?ee?ee+
Re+(le?v:""):v:ee?T:`\\${T}`);return R===!0&&(n.unescape===!0?he=he.replace(/\\/g,""):he=he.replace(/\\+/g,T=>T.length%2===0?"\\\\":T?"\\":"")),he===e&&n.contains===!0?(g.output=e,g):(g.output=wt.wrapOutput(
he,g,t),g)}for(;!K();){if(b=re(),b==="\0")continue;if(b==="\\"){let T=U();if(T==="/"&&n.bash!==!0||T==="."||T===";")continue;if(!T){b+="\\",Q({type:"text",value:b});continue}let ee=/^\\+/.exec(X()),pe=0;
if(ee&&ee[0].length>2&&(pe=ee[0].length,g.index+=pe,pe%2!==0&&(b+="\\")),n.unescape===!0?b=re():b+=re(),g.brackets===0){Q({type:"text",value:b});continue}}if(g.brackets>0&&(b!=="]"||x.value==="["||x.value===
"[^")){if(n.posix!==!1&&b===":"){let T=x.value.slice(1);if(T.includes("[")&&(x.posix=!0,T.includes(":"))){let ee=x.value.lastIndexOf("["),pe=x.value.slice(0,ee),Re=x.value.slice(ee+2),le=aT[Re];if(le){
x.value=pe+le,g.backtrack=!0,re(),!i.output&&s.indexOf(x)===1&&(i.output=p);continue}}}(b==="["&&U()!==":"||b==="-"&&U()==="]")&&(b=`\\${b}`),b==="]"&&(x.value==="["||x.value==="[^")&&(b=`\\${b}`),n.posix===
!0&&b==="!"&&x.value==="["&&(b="^"),x.value+=b,Sr({value:b});continue}if(g.quotes===1&&b!=='"'){b=wt.escapeRegex(b),x.value+=b,Sr({value:b});continue}if(b==='"'){g.quotes=g.quotes===1?0:1,n.keepQuotes===
!0&&Q({type:"text",value:b});continue}if(b==="("){jn("parens"),Q({type:"paren",value:b});continue}if(b===")"){if(g.parens===0&&n.strictBrackets===!0)throw new SyntaxError(ro("opening","("));let T=I[I.
length-1];if(T&&g.parens===T.parens+1){TS(I.pop());continue}Q({type:"paren",value:b,output:g.parens?")":"\\)"}),vn("parens");continue}if(b==="["){if(n.nobracket===!0||!X().includes("]")){if(n.nobracket!==
!0&&n.strictBrackets===!0)throw new SyntaxError(ro("closing","]"));b=`\\${b}`}else jn("brackets");Q({type:"bracket",value:b});continue}if(b==="]"){if(n.nobracket===!0||x&&x.type==="bracket"&&x.value.length===
1){Q({type:"text",value:b,output:`\\${b}`});continue}if(g.brackets===0){if(n.strictBrackets===!0)throw new SyntaxError(ro("opening","["));Q({type:"text",value:b,output:`\\${b}`});continue}vn("brackets");
let T=x.value.slice(1);if(x.posix!==!0&&T[0]==="^"&&!T.includes("/")&&(b=`/${b}`),x.value+=b,Sr({value:b}),n.literalBrackets===!1||wt.hasRegexChars(T))continue;let ee=wt.escapeRegex(x.value);if(g.output=
g.output.slice(0,-x.value.length),n.literalBrackets===!0){g.output+=ee,x.value=ee;continue}x.value=`(${a}${ee}|${x.value})`,g.output+=x.value;continue}if(b==="{"&&n.nobrace!==!0){jn("braces");let T={type:"\
brace",value:b,output:"(",outputIndex:g.output.length,tokensIndex:g.tokens.length};L.push(T),Q(T);continue}if(b==="}"){let T=L[L.length-1];if(n.nobrace===!0||!T){Q({type:"text",value:b,output:b});continue}
let ee=")";if(T.dots===!0){let pe=s.slice(),Re=[];for(let le=pe.length-1;le>=0&&(s.pop(),pe[le].type!=="brace");le--)pe[le].type!=="dots"&&Re.unshift(pe[le].value);ee=lT(Re,n),g.backtrack=!0}if(T.comma!==
!0&&T.dots!==!0){let pe=g.output.slice(0,T.outputIndex),Re=g.tokens.slice(T.tokensIndex);T.value=T.output="\\{",b=ee="\\}",g.output=pe;for(let le of Re)g.output+=le.output||le.value}Q({type:"brace",value:b,
output:ee}),vn("braces"),L.pop();continue}if(b==="|"){I.length>0&&I[I.length-1].conditions++,Q({type:"text",value:b});continue}if(b===","){let T=b,ee=L[L.length-1];ee&&M[M.length-1]==="braces"&&(ee.comma=
!0,T="|"),Q({type:"comma",value:b,output:T});continue}if(b==="/"){if(x.type==="dot"&&g.index===g.start+1){g.start=g.index+1,g.consumed="",g.output="",s.pop(),x=i;continue}Q({type:"slash",value:b,output:d});
continue}if(b==="."){if(g.braces>0&&x.type==="dot"){x.value==="."&&(x.output=l);let T=L[L.length-1];x.type="dots",x.output+=b,x.value+=b,T.dots=!0;continue}if(g.braces+g.parens===0&&x.type!=="bos"&&x.
type!=="slash"){Q({type:"text",value:b,output:l});continue}Q({type:"dot",value:b,output:l});continue}if(b==="?"){if(!(x&&x.value==="(")&&n.noextglob!==!0&&U()==="("&&U(2)!=="?"){os("qmark",b);continue}
if(x&&x.type==="paren"){let ee=U(),pe=b;(x.value==="("&&!/[!=<:]/.test(ee)||ee==="<"&&!/<([!=]|\w+>)/.test(X()))&&(pe=`\\${b}`),Q({type:"text",value:b,output:pe});continue}if(n.dot!==!0&&(x.type==="sl\
ash"||x.type==="bos")){Q({type:"qmark",value:b,output:k});continue}Q({type:"qmark",value:b,output:z});continue}if(b==="!"){if(n.noextglob!==!0&&U()==="("&&(U(2)!=="?"||!/[!=<:]/.test(U(3)))){os("negat\
e",b);continue}if(n.nonegate!==!0&&g.index===0){Io();continue}}if(b==="+"){if(n.noextglob!==!0&&U()==="("&&U(2)!=="?"){os("plus",b);continue}if(x&&x.value==="("||n.regex===!1){Q({type:"plus",value:b,output:f});
continue}if(x&&(x.type==="bracket"||x.type==="paren"||x.type==="brace")||g.parens>0){Q({type:"plus",value:b});continue}Q({type:"plus",value:f});continue}if(b==="@"){if(n.noextglob!==!0&&U()==="("&&U(2)!==
"?"){Q({type:"at",extglob:!0,value:b,output:""});continue}Q({type:"text",value:b});continue}if(b!=="*"){(b==="$"||b==="^")&&(b=`\\${b}`);let T=uT.exec(X());T&&(b+=T[0],g.index+=T[0].length),Q({type:"t\
ext",value:b});continue}if(x&&(x.type==="globstar"||x.star===!0)){x.type="star",x.star=!0,x.value+=b,x.output=v,g.backtrack=!0,g.globstar=!0,ze(b);continue}let R=X();if(n.noextglob!==!0&&/^\([^?]/.test(
R)){os("star",b);continue}if(x.type==="star"){if(n.noglobstar===!0){ze(b);continue}let T=x.prev,ee=T.prev,pe=T.type==="slash"||T.type==="bos",Re=ee&&(ee.type==="star"||ee.type==="globstar");if(n.bash===
!0&&(!pe||R[0]&&R[0]!=="/")){Q({type:"star",value:b,output:""});continue}let le=g.braces>0&&(T.type==="comma"||T.type==="brace"),qt=I.length&&(T.type==="pipe"||T.type==="paren");if(!pe&&T.type!=="pare\
n"&&!le&&!qt){Q({type:"star",value:b,output:""});continue}for(;R.slice(0,3)==="/**";){let $r=e[g.index+4];if($r&&$r!=="/")break;R=R.slice(3),ze("/**",3)}let Fn=K()||g.parens>0&&R===")".repeat(g.parens)&&
!I.some($r=>$r.type==="negate");if(T.type==="bos"&&K()){x.type="globstar",x.value+=b,x.output=_(n),g.output=x.output,g.globstar=!0,ze(b);continue}if(T.type==="slash"&&T.prev.type!=="bos"&&!Re&&Fn){g.output=
g.output.slice(0,-(T.output+x.output).length),T.output=`(?:${T.output}`,x.type="globstar",x.output=_(n)+(n.strictSlashes?")":"|$)"),x.value+=b,g.globstar=!0,g.output+=T.output+x.output,ze(b);continue}
if(T.type==="slash"&&T.prev.type!=="bos"&&R[0]==="/"){let $r=R[1]!==void 0?"|$":"";g.output=g.output.slice(0,-(T.output+x.output).length),T.output=`(?:${T.output}`,x.type="globstar",x.output=`${_(n)}${d}\
|${d}${$r})`,x.value+=b,g.output+=T.output+x.output,g.globstar=!0,ze(b+re()),Q({type:"slash",value:"/",output:""});continue}if(T.type==="bos"&&R[0]==="/"){x.type="globstar",x.value+=b,x.output=`(?:^|${d}\
|${_(n)}${d})`,g.output=x.output,g.globstar=!0,ze(b+re()),Q({type:"slash",value:"/",output:""});continue}g.output=g.output.slice(0,-x.output.length),x.type="globstar",x.output=_(n),x.value+=b,g.output+=
x.output,g.globstar=!0,ze(b);continue}let he={type:"star",value:b,output:v};if(n.bash===!0){he.output=".*?",(x.type==="bos"||x.type==="slash")&&(he.output=A+he.output),Q(he);continue}if(x&&(x.type==="\
bracket"||x.type==="paren")&&n.regex===!0){he.output=b,Q(he);continue}(g.index===g.start||x.type==="slash"||x.type==="dot")&&(x.type==="dot"?(g.output+=w,x.output+=w):n.dot===!0?(g.output+=O,x.output+=
O):(g.output+=A,x.output+=A),U()!=="*"&&(g.output+=p,x.output+=p)),Q(he)}for(;g.brackets>0;){if(n.strictBrackets===!0)throw new SyntaxError(ro("closing","]"));g.output=wt.escapeLast(g.output,"["),vn("\
brackets")}for(;g.parens>0;){if(n.strictBrackets===!0)throw new SyntaxError(ro("closing",")"));g.output=wt.escapeLast(g.output,"("),vn("parens")}for(;g.braces>0;){if(n.strictBrackets===!0)throw new SyntaxError(
ro("closing","}"));g.output=wt.escapeLast(g.output,"{"),vn("braces")}if(n.strictSlashes!==!0&&(x.type==="star"||x.type==="bracket")&&Q({type:"maybe_slash",value:"",output:`${d}?`}),g.backtrack===!0){g.
output="";for(let R of g.tokens)g.output+=R.output!=null?R.output:R.value,R.suffix&&(g.output+=R.suffix)}return g};dl.fastpaths=(e,t)=>{let n={...t},r=typeof n.maxLength=="number"?Math.min(da,n.maxLength):
da,o=e.length;if(o>r)throw new SyntaxError(`Input length: ${o}, exceeds maximum allowed length: ${r}`);e=$y[e]||e;let{DOT_LITERAL:i,SLASH_LITERAL:s,ONE_CHAR:a,DOTS_SLASH:u,NO_DOT:c,NO_DOTS:l,NO_DOTS_SLASH:f,
STAR:d,START_ANCHOR:p}=hi.globChars(n.windows),m=n.dot?l:c,y=n.dot?f:c,w=n.capture?"":"?:",O={negated:!1,prefix:""},z=n.bash===!0?".*?":d;n.capture&&(z=`(${z})`);let k=A=>A.noglobstar===!0?z:`(${w}(?:\
(?!${p}${A.dot?u:i}).)*?)`,j=A=>{switch(A){case"*":return`${m}${a}${z}`;case".*":return`${i}${a}${z}`;case"*.*":return`${m}${z}${i}${a}${z}`;case"*/*":return`${m}${z}${s}${a}${y}${z}`;case"**":return m+
k(n);case"**/*":return`(?:${m}${k(n)}${s})?${y}${a}${z}`;case"**/*.*":return`(?:${m}${k(n)}${s})?${y}${z}${i}${a}${z}`;case"**/.*":return`(?:${m}${k(n)}${s})?${i}${a}${z}`;default:{let E=/^(.*?)\.(\w+)$/.
exec(A);if(!E)return;let v=j(E[1]);return v?v+i+E[2]:void 0}}},S=wt.removePrefix(e,O),_=j(S);return _&&n.strictSlashes!==!0&&(_+=`${s}?`),_};Ey.exports=dl});var Iy=D((cM,Ty)=>{"use strict";var yT=Sy(),ml=zy(),Oy=mi(),vT=di(),_T=e=>e&&typeof e=="object"&&!Array.isArray(e),$e=(e,t,n=!1)=>{if(Array.isArray(e)){let l=e.map(d=>$e(d,t,n));return d=>{for(let p of l){
let m=p(d);if(m)return m}return!1}}let r=_T(e)&&e.tokens&&e.input;if(e===""||typeof e!="string"&&!r)throw new TypeError("Expected pattern to be a non-empty string");let o=t||{},i=o.windows,s=r?$e.compileRe(
e,t):$e.makeRe(e,t,!1,!0),a=s.state;delete s.state;let u=()=>!1;if(o.ignore){let l={...t,ignore:null,onMatch:null,onResult:null};u=$e(o.ignore,l,n)}let c=(l,f=!1)=>{let{isMatch:d,match:p,output:m}=$e.
test(l,s,t,{glob:e,posix:i}),y={glob:e,state:a,regex:s,posix:i,input:l,output:m,match:p,isMatch:d};return typeof o.onResult=="function"&&o.onResult(y),d===!1?(y.isMatch=!1,f?y:!1):u(l)?(typeof o.onIgnore==
"function"&&o.onIgnore(y),y.isMatch=!1,f?y:!1):(typeof o.onMatch=="function"&&o.onMatch(y),f?y:!0)};return n&&(c.state=a),c};$e.test=(e,t,n,{glob:r,posix:o}={})=>{if(typeof e!="string")throw new TypeError(
"Expected input to be a string");if(e==="")return{isMatch:!1,output:""};let i=n||{},s=i.format||(o?Oy.toPosixSlashes:null),a=e===r,u=a&&s?s(e):e;return a===!1&&(u=s?s(e):e,a=u===r),(a===!1||i.capture===
!0)&&(i.matchBase===!0||i.basename===!0?a=$e.matchBase(e,t,n,o):a=t.exec(u)),{isMatch:!!a,match:a,output:u}};$e.matchBase=(e,t,n,r=n&&n.windows)=>(t instanceof RegExp?t:$e.makeRe(t,n)).test(Oy.basename(
e,{windows:r}));$e.isMatch=(e,t,n)=>$e(t,n)(e);$e.parse=(e,t)=>Array.isArray(e)?e.map(n=>$e.parse(n,t)):ml(e,{...t,fastpaths:!1});$e.scan=(e,t)=>yT(e,t);$e.compileRe=(e,t,n=!1,r=!1)=>{if(n===!0)return e.
output;let o=t||{},i=o.contains?"":"^",s=o.contains?"":"$",a=`${i}(?:${e.output})${s}`;e&&e.negated===!0&&(a=`^(?!${a}).*$`);let u=$e.toRegex(a,t);return r===!0&&(u.state=e),u};$e.makeRe=(e,t={},n=!1,r=!1)=>{
if(!e||typeof e!="string")throw new TypeError("Expected a non-empty string");let o={negated:!1,fastpaths:!0};return t.fastpaths!==!1&&(e[0]==="."||e[0]==="*")&&(o.output=ml.fastpaths(e,t)),o.output||(o=
ml(e,t)),$e.compileRe(o,t,n,r)};$e.toRegex=(e,t)=>{try{let n=t||{};return new RegExp(e,n.flags||(n.nocase?"i":""))}catch(n){if(t&&t.debug===!0)throw n;return/$^/}};$e.constants=vT;Ty.exports=$e});var Ny=D((lM,Cy)=>{"use strict";var Ry=Iy(),wT=mi();function Py(e,t,n=!1){return t&&(t.windows===null||t.windows===void 0)&&(t={...t,windows:wT.isWindows()}),Ry(e,t,n)}Object.assign(Py,Ry);Cy.exports=
Py});var Yy=D(_l=>{"use strict";var Wy=/; *([!#$%&'*+.^_`|~0-9A-Za-z-]+) *= *("(?:[\u000b\u0020\u0021\u0023-\u005b\u005d-\u007e\u0080-\u00ff]|\\[\u000b\u0020-\u00ff])*"|[!#$%&'*+.^_`|~0-9A-Za-z-]+) */g,LT=/^[\u000b\u0020-\u007e\u0080-\u00ff]+$/,
Ky=/^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/,DT=/\\([\u000b\u0020-\u00ff])/g,jT=/([\\"])/g,Xy=/^[!#$%&'*+.^_`|~0-9A-Za-z-]+\/[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;_l.format=FT;_l.parse=MT;function FT(e){if(!e||typeof e!=
"object")throw new TypeError("argument obj is required");var t=e.parameters,n=e.type;if(!n||!Xy.test(n))throw new TypeError("invalid type");var r=n;if(t&&typeof t=="object")for(var o,i=Object.keys(t).
sort(),s=0;s<i.length;s++){if(o=i[s],!Ky.test(o))throw new TypeError("invalid parameter name");r+="; "+o+"="+UT(t[o])}return r}function MT(e){if(!e)throw new TypeError("argument string is required");var t=typeof e==
"object"?ZT(e):e;if(typeof t!="string")throw new TypeError("argument string is required to be a string");var n=t.indexOf(";"),r=n!==-1?t.slice(0,n).trim():t.trim();if(!Xy.test(r))throw new TypeError("\
invalid media type");var o=new BT(r.toLowerCase());if(n!==-1){var i,s,a;for(Wy.lastIndex=n;s=Wy.exec(t);){if(s.index!==n)throw new TypeError("invalid parameter format");n+=s[0].length,i=s[1].toLowerCase(),
a=s[2],a.charCodeAt(0)===34&&(a=a.slice(1,-1),a.indexOf("\\")!==-1&&(a=a.replace(DT,"$1"))),o.parameters[i]=a}if(n!==t.length)throw new TypeError("invalid parameter format")}return o}function ZT(e){var t;
if(typeof e.getHeader=="function"?t=e.getHeader("content-type"):typeof e.headers=="object"&&(t=e.headers&&e.headers["content-type"]),typeof t!="string")throw new TypeError("content-type header is miss\
ing from object");return t}function UT(e){var t=String(e);if(Ky.test(t))return t;if(t.length>0&&!LT.test(t))throw new TypeError("invalid parameter value");return'"'+t.replace(jT,"\\$1")+'"'}function BT(e){
this.parameters=Object.create(null),this.type=e}});function ev(e){if(e)try{return Qy.default.parse(e).type}catch{let t=(e.split(";",1)[0]??"").trim().toLowerCase();return t===""||e.slice(t.length).includes(",")?void 0:t}}var Qy,tv=N(()=>{Qy=Pt(Yy(),1)});function va(e){return e?e instanceof Headers?Object.fromEntries(e.entries()):Array.isArray(e)?Object.fromEntries(e):{...e}:{}}function nv(e=fetch,t){return t?async(n,r)=>{let o={...t,...r,headers:r?.headers?
{...va(t.headers),...va(r.headers)}:t.headers};return e(n,o)}:e}function HT(e,t){return e.protocol===t.protocol&&e.hostname===t.hostname&&e.port===t.port?!0:e.hostname===t.hostname&&e.protocol==="http\
:"&&e.port===""&&t.protocol==="https:"&&t.port===""}function rv(e,t){let n=VT.includes(e.status)?e.headers.get("location"):null;try{return n?new URL(n,t):void 0}catch{return}}function _a(e,t,n,r,o=0){
let i=rv(r,t),s=r.status===307||r.status===308||(n?.method??"GET").toUpperCase()==="GET";if(!i||o===qT||!s)return;let a=new URL(t);if(!((i.username||i.password)&&(i.username!==a.username||i.password!==
a.password)||!HT(a,i)))return Promise.resolve(r.body?.cancel()).then(()=>e(i,{...n,redirect:"manual"})).then(c=>_a(e,i,n,c,o+1)??c)}function wl(e){let t=(n,r)=>(e??fetch)(n,r);return ov.add(t),t}function cr(e=fetch){
return ov.has(e)?e:(t,n)=>n?.redirect==="error"||n?.redirect==="manual"?e(t,n):Promise.resolve(e(t,{...n,redirect:"manual"})).then(r=>_a(e,t,n,r)??r)}function wa(e,t){if(e.type==="opaqueredirect")return"\
Redirect not followed: this runtime does not expose the redirect target";let n=e.url||t,r=rv(e,n);if(r)return r.username=r.password=r.search=r.hash="",r.protocol==="http:"&&new URL(n).protocol==="http\
s:"?(r.protocol="https:",`Redirect to plain http not followed; try ${r.href} instead`):`Redirect to ${r.href} not followed`}var qT,VT,ov,xl=N(()=>{qT=5,VT=[301,302,303,307,308];ov=new WeakSet});var V={};Ar(V,{BIGINT_FORMAT_RANGES:()=>Sa,CONSTANT_CATCH:()=>gv,Class:()=>Sl,NUMBER_FORMAT_RANGES:()=>vi,aborted:()=>Mt,allowsEval:()=>Ol,assert:()=>XT,assertEqual:()=>GT,assertIs:()=>WT,assertNever:()=>KT,
assertNotEqual:()=>JT,assignProp:()=>xt,attachSchema:()=>_i,base64ToUint8Array:()=>mv,base64urlToUint8Array:()=>gI,cached:()=>co,captureStackTrace:()=>ba,cleanEnum:()=>hI,cleanRegex:()=>yi,clone:()=>et,
cloneDef:()=>eI,codePointLength:()=>wi,constantCatch:()=>yv,createTransparentProxy:()=>sI,defineLazy:()=>av,defineLazyInternal:()=>te,derived:()=>wI,esc:()=>El,escapeRegex:()=>fn,explicitlyAborted:()=>Rl,
extend:()=>cI,finalizeIssue:()=>Zt,floatSafeRemainder:()=>Al,getElementAtPath:()=>tI,getEnumValues:()=>ao,getLengthableOrigin:()=>xi,getParsedType:()=>iI,getSizableOrigin:()=>dv,hexToUint8Array:()=>vI,
hide:()=>Ea,installLazyProp:()=>SI,isObject:()=>fr,isPlainObject:()=>In,issue:()=>fo,joinValues:()=>xa,jsonStringifyReplacer:()=>uo,members:()=>Cl,merge:()=>fI,mergeDefs:()=>ln,normalizeParams:()=>Z,nullish:()=>$l,
numKeys:()=>oI,objectClone:()=>YT,omit:()=>uI,optionalKeys:()=>Il,own:()=>Tn,parsedType:()=>Pl,partial:()=>pI,pick:()=>aI,prefixIssues:()=>pn,primitiveTypes:()=>fv,promiseAllObject:()=>nI,propertyKeyTypes:()=>Tl,
randomString:()=>rI,rawShape:()=>lo,required:()=>dI,safeExtend:()=>lI,shallowClone:()=>lv,sizeCaps:()=>Aa,slugify:()=>zl,stringifyPrimitive:()=>ka,toZod:()=>sv,uint8ArrayToBase64:()=>hv,uint8ArrayToBase64url:()=>yI,
uint8ArrayToHex:()=>_I,unwrapMessage:()=>so});function GT(e){return e}function JT(e){return e}function sv(){return e=>e}function WT(e){}function KT(e){throw new Error("Unexpected value in exhaustive c\
heck")}function XT(e){}function ao(e){let t=Object.values(e).filter(r=>typeof r=="number");return Object.entries(e).filter(([r,o])=>t.indexOf(+r)===-1).map(([r,o])=>o)}function xa(e,t="|"){return e.map(
n=>ka(n)).join(t)}function uo(e,t){return typeof t=="bigint"?t.toString():t}function co(e){return new kl(e)}function $l(e){return e==null}function yi(e){let t=e.startsWith("^")?1:0,n=e.endsWith("$")?e.
length-1:e.length;return e.slice(t,n)}function Al(e,t){let n=e/t,r=Math.round(n),o=4*Number.EPSILON*Math.max(Math.abs(n),1);return Math.abs(n-r)<o?0:n-r}function av(e,t,n){let r;Object.defineProperty(
e,t,{get(){if(r!==iv)return r===void 0&&(r=iv,r=n()),r},set(o){Object.defineProperty(e,t,{value:o})},configurable:!0})}function YT(e){return Object.create(Object.getPrototypeOf(e),Object.getOwnPropertyDescriptors(
e))}function xt(e,t,n){Object.defineProperty(e,t,{value:n,writable:!0,enumerable:!0,configurable:!0})}function lo(e){let t=Object.getOwnPropertyDescriptor(e,"shape");return t?.get?t.get.raw:t?.value}function cn(e){
return lo(e._zod.def)??e._zod.def.shape}function uv(e,t,n){Object.defineProperty(e,t,{get(){let r=n();return xt(this,t,r),r},enumerable:!0,configurable:!0})}function cv(e,t,n){t in e?xt(e,t,n):e[t]=n}
function lr(e,t,n,r){let o=cn(t);for(let i of n){let s=Object.getOwnPropertyDescriptor(o,i);s.enumerable&&(s.get?uv(e,i,()=>{let a=t._zod.def.shape[i];return r?r(a,i):a}):cv(e,i,r?r(s.value,i):s.value))}}
function QT(e,t){for(let n of Reflect.ownKeys(t)){let r=Object.getOwnPropertyDescriptor(t,n);r.enumerable&&(r.get?uv(e,n,()=>t[n]):cv(e,n,r.value))}}function ln(...e){let t={};for(let n of e){let r=Object.
getOwnPropertyDescriptors(n);Object.assign(t,r)}return Object.defineProperties({},t)}function eI(e){return ln(e._zod.def)}function tI(e,t){return t?t.reduce((n,r)=>n?.[r],e):e}function nI(e){let t=Object.
keys(e),n=t.map(r=>e[r]);return Promise.all(n).then(r=>{let o={};for(let i=0;i<t.length;i++)o[t[i]]=r[i];return o})}function rI(e=10){let t="abcdefghijklmnopqrstuvwxyz",n="";for(let r=0;r<e;r++)n+=t[Math.
floor(Math.random()*t.length)];return n}function El(e){return JSON.stringify(e)}function zl(e){return e.toLowerCase().trim().replace(/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}function fr(e){
return typeof e=="object"&&e!==null&&!Array.isArray(e)}function In(e){if(fr(e)===!1)return!1;let t=e.constructor;if(t===void 0||typeof t!="function")return!0;let n=t.prototype;return!(fr(n)===!1||Object.
prototype.hasOwnProperty.call(n,"isPrototypeOf")===!1)}function lv(e){return In(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}function oI(e){let t=0;for(let n in e)
Object.prototype.hasOwnProperty.call(e,n)&&t++;return t}function fn(e){return e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function et(e,t,n){let r=new e._zod.constr(t??e._zod.def);return(!t||n?.parent)&&(r.
_zod.parent=e),r}function Z(e){let t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` \
params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function sI(e){let t;return new Proxy({},{get(n,r,o){return t??(t=e()),Reflect.get(t,r,o)},set(n,r,o,i){
return t??(t=e()),Reflect.set(t,r,o,i)},has(n,r){return t??(t=e()),Reflect.has(t,r)},deleteProperty(n,r){return t??(t=e()),Reflect.deleteProperty(t,r)},ownKeys(n){return t??(t=e()),Reflect.ownKeys(t)},
getOwnPropertyDescriptor(n,r){return t??(t=e()),Reflect.getOwnPropertyDescriptor(t,r)},defineProperty(n,r,o){return t??(t=e()),Reflect.defineProperty(t,r,o)}})}function ka(e){return typeof e=="bigint"?
e.toString()+"n":typeof e=="string"?`"${e}"`:`${e}`}function Il(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout==="optional")}function aI(e,t){let n=e._zod.def,r=n.checks;
if(r&&r.length>0)throw new Error(".pick() cannot be used on object schemas containing refinements");let i={};return lr(i,e,$a(e,t)),et(e,ln(n,{shape:i,checks:[]}))}function $a(e,t){let n=cn(e),r=[];for(let o of Reflect.
ownKeys(t)){if(!Object.getOwnPropertyDescriptor(n,o)?.enumerable)throw new Error(`Unrecognized key: "${String(o)}"`);t[o]&&r.push(o)}return r}function uI(e,t){let n=e._zod.def,r=n.checks;if(r&&r.length>
0)throw new Error(".omit() cannot be used on object schemas containing refinements");let i=new Set($a(e,t)),s={};return lr(s,e,Reflect.ownKeys(cn(e)).filter(a=>!i.has(a))),et(e,ln(n,{shape:s,checks:[]}))}
function cI(e,t){if(!In(t))throw new Error("Invalid input to extend: expected a plain object");let n=e._zod.def.checks;if(n&&n.length>0){let o=cn(e);for(let i of Reflect.ownKeys(t))if(Object.getOwnPropertyDescriptor(
o,i)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return et(e,ln(e._zod.def,{shape:pv(e,t)}))}function pv(e,t){let n={};return lr(
n,e,Reflect.ownKeys(cn(e))),QT(n,t),n}function lI(e,t){if(!In(t))throw new Error("Invalid input to safeExtend: expected a plain object");return et(e,ln(e._zod.def,{shape:pv(e,t)}))}function fI(e,t){if(!t?.
_zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(e._zod.def.checks?.length)throw new Error(".merge() cannot be used on object\
 schemas containing refinements. Use .safeExtend() instead.");let n={};lr(n,e,Reflect.ownKeys(cn(e))),lr(n,t,Reflect.ownKeys(cn(t)));let r=ln(e._zod.def,{shape:n,get catchall(){return t._zod.def.catchall},
checks:t._zod.def.checks??[]});return et(e,r)}function pI(e,t,n,r="partial"){let i=t._zod.def.checks;if(i&&i.length>0)throw new Error(`.${r}() cannot be used on object schemas containing refinements`);
let a=n?new Set($a(t,n)):void 0,u={};return lr(u,t,Reflect.ownKeys(cn(t)),e&&((c,l)=>a&&!a.has(l)?c:new e({type:"optional",innerType:c}))),et(t,ln(t._zod.def,{shape:u,checks:[]}))}function dI(e,t,n){let r=n?
new Set($a(t,n)):void 0,o={};return lr(o,t,Reflect.ownKeys(cn(t)),(i,s)=>r&&!r.has(s)?i:new e({type:"nonoptional",innerType:i})),et(t,ln(t._zod.def,{shape:o}))}function Mt(e,t=0){if(e.aborted===!0)return!0;
for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue!==!0)return!0;return!1}function Rl(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue===!1)return!0;
return!1}function pn(e,t){return t.map(n=>{var r;return(r=n).path??(r.path=[]),n.path.unshift(e),n})}function so(e){return typeof e=="string"?e:e?.message}function Aa(e){let t=[];for(let n of e??[]){let r=n.
_zod.def;if(!/_(length|size)$|_equals$/.test(r.check))break;let o=r.maximum??r.length??r.size;o>=0&&t.push([o,n])}return t}function _i(e,t,n){var r;for(let o=t;o<e.length;o++)(r=e[o]).schema??(r.schema=
n)}function Zt(e,t,n){var r;let o=e.inst?._zod?.traits;o?.has("$ZodType")&&(o.has("$ZodCheck")?(r=e).schema??(r.schema=e.inst):e.schema=e.inst);let i=e.schema!==e.inst?e.schema?._zod.def?.error:void 0,
s=e.message?e.message:so(e.inst?._zod.def?.error?.(e))??so(i?.(e))??so(t?.error?.(e))??so(n.customError?.(e))??so(n.localeError?.(e))??"Invalid input",a={};for(let u of Object.keys(e))u==="inst"||u===
"schema"||u==="continue"||u==="input"||u==="__proto__"||(a[u]=e[u]);return a.path??(a.path=[]),a.message=s,t?.reportInput&&(a.input=e.input),a}function dv(e){return e instanceof Set?"set":e instanceof
Map?"map":e instanceof File?"file":"unknown"}function wi(e){let t=e.length;if(!mI.test(e))return t;let n=t;for(let r=0;r<t-1;r++)(e.charCodeAt(r)&64512)===55296&&(e.charCodeAt(r+1)&64512)===56320&&(n--,
r++);return n}function xi(e){return Array.isArray(e)?"array":typeof e=="string"?"string":"unknown"}function Pl(e){let t=typeof e;switch(t){case"number":return Number.isNaN(e)?"nan":"number";case"objec\
t":{if(e===null)return"null";if(Array.isArray(e))return"array";let n=e;if(n&&Object.getPrototypeOf(n)!==Object.prototype&&"constructor"in n&&n.constructor)return n.constructor.name}}return t}function fo(...e){
let[t,n,r]=e;return typeof t=="string"?{message:t,code:"custom",input:n,inst:r}:{...t}}function hI(e){return Object.entries(e).filter(([t,n])=>Number.isNaN(Number.parseInt(t,10))).map(t=>t[1])}function mv(e){
let t=atob(e),n=new Uint8Array(t.length);for(let r=0;r<t.length;r++)n[r]=t.charCodeAt(r);return n}function hv(e){let t="";for(let n=0;n<e.length;n++)t+=String.fromCharCode(e[n]);return btoa(t)}function gI(e){
let t=e.replace(/-/g,"+").replace(/_/g,"/"),n="=".repeat((4-t.length%4)%4);return mv(t+n)}function yI(e){return hv(e).replace(/\+/g,"-").replace(/\//g,"_").replace(/=/g,"")}function vI(e){let t=e.replace(
/^0x/,"");if(t.length%2!==0)throw new Error("Invalid hex string length");let n=new Uint8Array(t.length/2);for(let r=0;r<t.length;r+=2)n[r/2]=Number.parseInt(t.slice(r,r+2),16);return n}function _I(e){
return Array.from(e).map(t=>t.toString(16).padStart(2,"0")).join("")}function Cl(e,t){for(let n in t){let r=Object.getOwnPropertyDescriptor(t,n);r.get?Object.defineProperty(e,n,{...r,enumerable:!1}):xI(
e,n,r.value)}}function Tn(e,t,n,r=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:r,value:n}),n}function Ea(e,t,n){return Tn(e,t,n,!1)}function wI(e,t){for(let n in e){let r=e[n];
Object.defineProperty(t,n,{configurable:!0,enumerable:!0,get(){return Tn(this,n,r(this))},set(o){Tn(this,n,o)}})}return t}function xI(e,t,n){Object.defineProperty(e,t,{configurable:!0,get(){return this==
null?n:Tn(this,t,n.bind(this))},set(r){Tn(this,t,r)}})}function bI(e,t){let n=Object.getPrototypeOf(e);return t in n?void 0:n}function te(e,t,n){let r=Object.getPrototypeOf(e._zod);if(t in r&&bl!==e._zod){
bl=void 0;return}bl=e._zod,Object.defineProperty(r,t,{configurable:!0,get(){Object.defineProperty(this,t,kI);let o=On;On=!1;try{let i=n(this);return On?delete this[t]:Object.defineProperty(this,t,{configurable:!0,
writable:!0,value:i}),On=On||o,i}catch(i){throw delete this[t],On=On||o,i}},set(o){Object.defineProperty(this,t,{configurable:!0,writable:!0,value:o})}})}function SI(e,t,n,r){let o=bI(e,t);o&&Object.defineProperty(
o,t,{configurable:!0,get(){let i={configurable:!0,writable:!0,enumerable:r,value:void 0};return Object.defineProperty(this,t,i),i.value=n(this),Object.defineProperty(this,t,i),i.value},set(i){Object.defineProperty(
this,t,{configurable:!0,writable:!0,enumerable:r,value:i})}})}function yv(e){let t=()=>e;return t[gv]=!0,t}var kl,iv,ba,Ol,iI,Tl,fv,vi,Sa,mI,Sl,bl,On,kI,gv,ct=N(()=>{pr();kl=class{constructor(t){this.
_getter=t,this._value=void 0}get value(){let t=this._getter;return t!==void 0&&(this._value=t(),this._getter=void 0),this._value}};iv=Symbol("evaluating");ba="captureStackTrace"in Error?Error.captureStackTrace:
(...e)=>{};Ol=co(()=>{if(lt.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{let e=Function;return new e(""),!0}catch{return!1}});iI=e=>{let t=typeof e;switch(t){case"\
undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(e)?"nan":"number";case"boolean":return"boolean";case"function":return"function";case"bigint":return"bigint";case"\
symbol":return"symbol";case"object":return Array.isArray(e)?"array":e===null?"null":e.then&&typeof e.then=="function"&&e.catch&&typeof e.catch=="function"?"promise":typeof Map<"u"&&e instanceof Map?"m\
ap":typeof Set<"u"&&e instanceof Set?"set":typeof Date<"u"&&e instanceof Date?"date":typeof File<"u"&&e instanceof File?"file":"object";default:throw new Error(`Unknown data type: ${t}`)}},Tl=new Set(
["string","number","symbol"]),fv=new Set(["string","number","bigint","boolean","symbol","undefined"]);vi={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[
0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},Sa={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(
0),BigInt("18446744073709551615")]};mI=/[\uD800-\uDBFF]/;Sl=class{constructor(...t){}};On=!1,kI={configurable:!0,get(){On=!0}};gv="~constantCatch"});function $I(e){let t=_v;if(t){let n=t.stackTraceLimit;if(typeof n=="number"){try{t.stackTraceLimit=0}catch{return _v=null,new e}try{return new e}finally{t.stackTraceLimit=n}}}return new e}function $(e,t,n,r){
let o={};function i(d){this.def=d,this.constr=f,this.traits=new Set}i.prototype=o;let s=n,a=s&&new WeakSet;function u(d,p){if(d._zod){if(d._zod.traits.has(e))return}else{Nl.value=new i(p);try{Object.defineProperty(
d,"_zod",Nl)}finally{Nl.value=void 0}}if(d._zod.traits.add(e),t(d,p),a){let y=Object.getPrototypeOf(d),w=d._zod.constr.prototype,O=y;for(;O&&O!==w;)O=Object.getPrototypeOf(O);let z=O??y;a.has(z)||(a.add(
z),Cl(z,s))}let m=f.prototype;for(let y in m)Object.prototype.hasOwnProperty.call(m,y)&&(y in d||(d[y]=m[y].bind(d)))}let c=r?.Parent??Object;class l extends c{}Object.defineProperty(l,"name",{value:e});
function f(d){let p=r?.Parent?$I(l):this;u(p,d);let m=p._zod.deferred;if(m){for(let w of m)w();p._zod.deferred=void 0}let y=globalThis.__zod_globalConfig?.postProcessor;return y&&y(p),p}return Object.
defineProperty(f,"init",{value:u}),Object.defineProperty(f,Symbol.hasInstance,{value:d=>r?.Parent&&d instanceof r.Parent?!0:d?._zod?.traits?.has(e)}),Object.defineProperty(f,"name",{value:e}),f}function ft(e){
return e&&Object.assign(lt,e),lt}var vv,Ll,Nl,_v,Ut,po,lt,pr=N(()=>{ct();Ll=Object.freeze({status:"aborted"}),Nl={value:void 0,enumerable:!1},_v="captureStackTrace"in Error?Error:null;Ut=class extends Error{constructor(){
super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}},po=class extends Error{constructor(t){super(`Encountered unidirectional transform during encode: ${t}`),this.name="Z\
odEncodeError"}};(vv=globalThis).__zod_globalConfig??(vv.__zod_globalConfig={});lt=globalThis.__zod_globalConfig});function AI(){let e=this._zod;return e.message??(e.message=JSON.stringify(e.def,uo,2)),e.message}function EI(e){this._zod.message=e}function OI(e,t,n){return Object.prototype.hasOwnProperty.call(e,t)||
(t==="__proto__"?Object.defineProperty(e,t,{value:n(),writable:!0,enumerable:!0,configurable:!0}):e[t]=n()),e[t]}function Fl(e,t=n=>n.message){let n={},r=[];for(let o of e.issues)o.path.length>0?OI(n,
o.path[0],()=>[]).push(t(o)):r.push(t(o));return{formErrors:r,fieldErrors:n}}function Ml(e,t=n=>n.message){let n={_errors:[]},r=(o,i=[])=>{for(let s of o.issues)if(s.code==="invalid_union"&&s.errors.length)
s.errors.map(a=>r({issues:a},[...i,...s.path]));else if(s.code==="invalid_key")r({issues:s.issues},[...i,...s.path]);else if(s.code==="invalid_element")r({issues:s.issues},[...i,...s.path]);else{let a=[
...i,...s.path];if(a.length===0)n._errors.push(t(s));else{let u=n,c=0;for(;c<a.length;){let l=a[c],f=c===a.length-1;if(l==="_errors"){f&&u._errors.push(t(s)),c++;continue}Object.prototype.hasOwnProperty.
call(u,l)||Object.defineProperty(u,l,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let d=u[l];f&&d._errors.push(t(s)),u=d,c++}}}};return r(e),n}var zI,jl,wv,xv,bv,UM,kv=N(()=>{pr();ct();
zI={get:AI,set:EI,enumerable:!0,configurable:!0},jl={value:void 0,enumerable:!1},wv=new WeakSet([Object.prototype,Error.prototype]),xv=(e,t)=>{e.name="$ZodError",jl.value=t,Object.defineProperty(e,"is\
sues",jl),jl.value=void 0,Object.defineProperty(e,"message",zI);let n=Object.getPrototypeOf(e);wv.has(n)||(wv.add(n),Object.defineProperty(n,"toString",{configurable:!0,enumerable:!1,get(){let r=()=>this.
message;return Object.defineProperty(this,"toString",{value:r,configurable:!0,writable:!0}),r},set(r){Object.defineProperty(this,"toString",{value:r,configurable:!0,writable:!0})}}))},bv=$("$ZodError",
xv),UM=$("$ZodError",xv,void 0,{Parent:Error})});function za(e,t){return{callee:t?.callee??e,Err:t?.Err}}function Sv(e,t,n){let r;return{success:!1,get error(){return r||(r=new e(t.map(o=>Zt(o,n,ft()))),t=void 0,n=void 0),r},set error(o){r=o,t=void 0,
n=void 0}}}function RI(e,t,n){let r=n?{...n,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},o=e._zod.bag.fallbackRun,i;if(o?(r[II]=!0,i=o({value:t,issues:[]},r)):i=e._zod.run({value:t,issues:[]},r),i instanceof
Promise)throw new Ut;return i.issues.length===0}var Oa,Ta,Ia,Ra,TI,II,Zl,Ul,$v,Av,Ev,zv,Ov,Tv,Iv,Rv,Pv=N(()=>{pr();ct();Oa=e=>{let t=(n,r,o,i)=>{let s=o?{...o,async:!1}:{async:!1},a=n._zod.run({value:r,
issues:[]},s);if(a instanceof Promise)throw new Ut;if(a.issues.length){let u=new(i?.Err??e)(a.issues.map(c=>Zt(c,s,ft())));throw ba(u,i?.callee??t),u}return a.value};return t},Ta=e=>{let t=async(n,r,o,i)=>{
let s=o?{...o,async:!0}:{async:!0},a=n._zod.run({value:r,issues:[]},s);if(a instanceof Promise&&(a=await a),a.issues.length){let u=new(i?.Err??e)(a.issues.map(c=>Zt(c,s,ft())));throw ba(u,i?.callee??t),
u}return a.value};return t},Ia=e=>(t,n,r)=>{let o=r?{...r,async:!1}:{async:!1},i=t._zod.run({value:n,issues:[]},o);if(i instanceof Promise)throw new Ut;return i.issues.length?Sv(e,i.issues,o):{success:!0,
data:i.value}};Ra=e=>async(t,n,r)=>{let o=r?{...r,async:!0}:{async:!0},i=t._zod.run({value:n,issues:[]},o);return i instanceof Promise&&(i=await i),i.issues.length?Sv(e,i.issues,o):{success:!0,data:i.
value}},TI=Symbol.for("zod.compile.invalid"),II=Symbol.for("zod.compile.fallback"),Zl=((e,t,n)=>{let r=e._zod.bag.validator;if(r!==void 0){if(r(t)!==TI)return!0;if(r.definite===!0&&n===void 0)return!1}
return RI(e,t,n)});Ul=async(e,t,n)=>{let r=n?{...n,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0},o=e._zod.run({value:t,issues:[]},r);return o instanceof Promise&&(o=await o),o.issues.length===0},$v=
e=>{let t=Oa(e),n=(r,o,i,s)=>{let a=i?{...i,direction:"backward"}:{direction:"backward"};return t(r,o,a,za(n,s))};return n},Av=e=>{let t=Oa(e),n=(r,o,i,s)=>t(r,o,i,za(n,s));return n},Ev=e=>{let t=Ta(e),
n=async(r,o,i,s)=>{let a=i?{...i,direction:"backward"}:{direction:"backward"};return await t(r,o,a,za(n,s))};return n},zv=e=>{let t=Ta(e),n=async(r,o,i,s)=>await t(r,o,i,za(n,s));return n},Ov=e=>(t,n,r)=>{
let o=r?{...r,direction:"backward"}:{direction:"backward"};return Ia(e)(t,n,o)},Tv=e=>(t,n,r)=>Ia(e)(t,n,r),Iv=e=>async(t,n,r)=>{let o=r?{...r,direction:"backward"}:{direction:"backward"};return Ra(e)(
t,n,o)},Rv=e=>async(t,n,r)=>Ra(e)(t,n,r)});function Mv(e){return new RegExp(`^[a-zA-Z0-9_-]{${e}}$`)}function qv(){return new RegExp(PI,"u")}function CI(e){return new RegExp(`^${e}$`)}function Bl(e){let t="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof e.
precision=="number"?e.precision===-1?`${t}`:e.precision===0?`${t}:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function t_(e){
return new RegExp(`^${Bl(e)}$`)}function n_(e){let t=["Z"];e.offset&&t.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");let n=`${Bl({precision:e.precision,seconds:!0})}(?:${t.join("|")})`,r=e.local?`${n}|${Bl(
{precision:e.precision})}`:n;return new RegExp(`^${Qv}T(?:${r})$`)}var Cv,Nv,Lv,Dv,jv,Fv,Zv,Uv,ql,Bv,PI,Vv,Hv,Gv,Jv,Wv,Kv,Xv,Yv,Qv,e_,r_,o_,Vl,bi,i_,s_,a_,u_,ki=N(()=>{Cv=/^[cC][0-9a-z]{6,}$/,Nv=/^[0-9a-z]+$/,
Lv=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,Dv=/^[0-9a-vA-V]{20}$/,jv=/^[A-Za-z0-9]{27}$/,Fv=/^[a-zA-Z0-9_-]{21}$/;Zv=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,
Uv=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,ql=e=>e?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,
Bv=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,PI="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictogra\
phic}\\p{Emoji_Component}]+$";Vv=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,Hv=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,
Gv=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,Jv=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
Wv=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,Kv=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,Xv=/^https?$/,Yv=/^\+[1-9]\d{6,14}$/,Qv="(?:(?:\\d\\d[2468][048]|\\d\\d\
[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";e_=CI(Qv);r_=/^[\s\S]{0,}$/,
o_=/^-?\d+n?$/,Vl=/^-?\d+$/,bi=/^-?\d+(?:\.\d+)?$/,i_=/^(?:true|false)$/i,s_=/^null$/i,a_=/^[^A-Z]*$/,u_=/^[^a-z]*$/});var Ze,Hl,Pa,Gl,Jl,c_,l_,f_,p_,d_,Si,m_,h_,g_,y_,v_,__,w_,Ca=N(()=>{pr();ki();ct();Ze=$("$ZodCheck",(e,t)=>{var n;e._zod??(e._zod={}),e._zod.def=t,(n=e._zod).onattach??(n.onattach=[])}),Hl=e=>{let t=e.
value;return!$l(t)&&t.length!==void 0},Pa={number:"number",bigint:"bigint",object:"date"},Gl=$("$ZodCheckLessThan",(e,t)=>{Ze.init(e,t);let n=Pa[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value<=
t.value:r.value<t.value)||r.issues.push({origin:Pa[typeof r.value]??n,code:"too_big",maximum:typeof t.value=="object"?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),
Jl=$("$ZodCheckGreaterThan",(e,t)=>{Ze.init(e,t);let n=Pa[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value>=t.value:r.value>t.value)||r.issues.push({origin:Pa[typeof r.value]??n,code:"too_small",
minimum:typeof t.value=="object"?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),c_=$("$ZodCheckMultipleOf",(e,t)=>{Ze.init(e,t),e._zod.check=n=>{if(typeof n.
value!=typeof t.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof n.value=="bigint"?t.value!==BigInt(0)&&n.value%t.value===BigInt(0):Al(n.value,t.value)===0)||n.issues.
push({origin:typeof n.value,code:"not_multiple_of",divisor:t.value,input:n.value,inst:e,continue:!t.abort})}}),l_=$("$ZodCheckNumberFormat",(e,t)=>{Ze.init(e,t),t.format=t.format||"float64";let n=t.format?.
includes("int"),r=n?"int":"number",[o,i]=vi[t.format];e._zod.check=s=>{let a=s.value;if(n){if(!Number.isInteger(a)){s.issues.push({expected:r,format:t.format,code:"invalid_type",continue:!1,input:a,inst:e});
return}if(!Number.isSafeInteger(a)){a>0?s.issues.push({input:a,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:r,inclusive:!0,continue:!t.
abort}):s.issues.push({input:a,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:r,inclusive:!0,continue:!t.abort});return}}a<o&&s.issues.
push({origin:"number",input:a,code:"too_small",minimum:o,inclusive:!0,inst:e,continue:!t.abort}),a>i&&s.issues.push({origin:"number",input:a,code:"too_big",maximum:i,inclusive:!0,inst:e,continue:!t.abort})}}),
f_=$("$ZodCheckMaxLength",(e,t)=>{var n;Ze.init(e,t),(n=e._zod.def).when??(n.when=Hl),e._zod.check=r=>{let o=r.value,i=o.length;if((typeof o=="string"&&i>t.maximum?wi(o):i)<=t.maximum)return;let a=xi(
o);r.issues.push({origin:a,code:"too_big",maximum:t.maximum,inclusive:!0,input:o,inst:e,continue:!t.abort})}}),p_=$("$ZodCheckMinLength",(e,t)=>{var n;Ze.init(e,t),(n=e._zod.def).when??(n.when=Hl),e._zod.
check=r=>{let o=r.value,i=o.length;if((typeof o=="string"&&i>=t.minimum&&i<t.minimum*2?wi(o):i)>=t.minimum)return;let a=xi(o);r.issues.push({origin:a,code:"too_small",minimum:t.minimum,inclusive:!0,input:o,
inst:e,continue:!t.abort})}}),d_=$("$ZodCheckLengthEquals",(e,t)=>{var n;Ze.init(e,t),(n=e._zod.def).when??(n.when=Hl),e._zod.check=r=>{let o=r.value,i=o.length,s=typeof o=="string"&&i>=t.length&&i<=t.
length*2?wi(o):i;if(s===t.length)return;let a=xi(o),u=s>t.length;r.issues.push({origin:a,...u?{code:"too_big",maximum:t.length}:{code:"too_small",minimum:t.length},inclusive:!0,exact:!0,input:r.value,
inst:e,continue:!t.abort})}}),Si=$("$ZodCheckStringFormat",(e,t)=>{var n,r;Ze.init(e,t),t.pattern?(n=e._zod).check??(n.check=o=>{t.pattern.lastIndex=0,!t.pattern.test(o.value)&&o.issues.push({origin:"\
string",code:"invalid_format",format:t.format,input:o.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(r=e._zod).check??(r.check=()=>{})}),m_=$("$ZodCheckRegex",(e,t)=>{
Si.init(e,t),e._zod.check=n=>{t.pattern.lastIndex=0,!t.pattern.test(n.value)&&n.issues.push({origin:"string",code:"invalid_format",format:"regex",input:n.value,pattern:t.pattern.toString(),inst:e,continue:!t.
abort})}}),h_=$("$ZodCheckLowerCase",(e,t)=>{t.pattern??(t.pattern=a_),Si.init(e,t)}),g_=$("$ZodCheckUpperCase",(e,t)=>{t.pattern??(t.pattern=u_),Si.init(e,t)}),y_=$("$ZodCheckIncludes",(e,t)=>{Ze.init(
e,t);let n=fn(t.includes),r=new RegExp(typeof t.position=="number"?`^.{${t.position},}${n}`:n);t.pattern=r,e._zod.check=o=>{o.value.includes(t.includes,t.position)||o.issues.push({origin:"string",code:"\
invalid_format",format:"includes",includes:t.includes,input:o.value,inst:e,continue:!t.abort})}}),v_=$("$ZodCheckStartsWith",(e,t)=>{Ze.init(e,t);let n=new RegExp(`^${fn(t.prefix)}.*`);t.pattern??(t.pattern=
n),e._zod.check=r=>{r.value.startsWith(t.prefix)||r.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:t.prefix,input:r.value,inst:e,continue:!t.abort})}}),__=$("$ZodCheckE\
ndsWith",(e,t)=>{Ze.init(e,t);let n=new RegExp(`.*${fn(t.suffix)}$`);t.pattern??(t.pattern=n),e._zod.check=r=>{r.value.endsWith(t.suffix)||r.issues.push({origin:"string",code:"invalid_format",format:"\
ends_with",suffix:t.suffix,input:r.value,inst:e,continue:!t.abort})}}),w_=$("$ZodCheckOverwrite",(e,t)=>{Ze.init(e,t),e._zod.check=n=>{n.value=t.tx(n.value)}})});var Na,Wl=N(()=>{Na=class{constructor(t=[],n={}){this.content=[],this.indent=0,this.args=t,this.closed=n}indented(t){this.indent+=1;try{t(this)}finally{this.indent-=1}}write(t){if(typeof t=="function"){
t(this,{execution:"sync"}),t(this,{execution:"async"});return}let r=t.split(`
`).filter(s=>s),o=Math.min(...r.map(s=>s.length-s.trimStart().length)),i=r.map(s=>s.slice(o)).map(s=>" ".repeat(this.indent*2)+s);for(let s of i)this.content.push(s)}compile(){let t=Function,n=this?.content??
[""];return new t(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${n.join(`
`)}
};`)(...Object.values(this.closed))}}});var b_,Kl=N(()=>{b_={major:4,minor:6,patch:7}});async function NI(e,t){let n={async:!0};return P_(await e._zod.run({value:t,issues:[]},n),n)}function Yl(e){return{validate:t=>{let n={async:!1};try{let r=e._zod.run({value:t,issues:[]},n);if(!(r instanceof
Promise))return P_(r,n)}catch{}return NI(e,t)},vendor:"zod",version:1}}function j_(e){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function LI(e,t){
return!("normalize"in t)&&!("hostname"in t)&&!("protocol"in t)?j_(e)||Da:DI(e,t)}function DI(e,t){if(!t.normalize&&t.protocol?.source===Xv.source&&!/^https?:\/\//i.test(e))return D_;try{if(typeof URL<
"u"){let n=URL;if(typeof n.parse=="function")return n.parse(e)??Da}return new URL(e)}catch{return Da}}function k_(e){return e.replace(jI,"")}function FI(e,t){return t.lastIndex=0,t.test(e.hostname)}function MI(e,t){
return t.lastIndex=0,t.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}function Y_(e){return ZI.test(e)?j_(`http://[${e}]`):!1}function UI(e){let t=e.split("/");if(t.length!==2)return!1;
let[n,r]=t;if(!r)return!1;let o=Number(r);return`${o}`!==r||o<0||o>128?!1:Y_(n)}function nw(e){if(e==="")return!0;if(/\s/.test(e)||e.length%4!==0)return!1;try{return atob(e),!0}catch{return!1}}function BI(e){
if(!Ma.test(e))return!1;let t=e.replace(/[-_]/g,r=>r==="-"?"+":"/"),n=t.padEnd(Math.ceil(t.length/4)*4,"=");return nw(n)}function qI(e,t=null){try{let n=e.split(".");if(n.length!==3)return!1;let[r]=n;
if(!r)return!1;let o=JSON.parse(atob(r));return!("typ"in o&&o?.typ!=="JWT"||!o.alg||t&&(!("alg"in o)||o.alg!==t))}catch{return!1}}function VI(e,t){let n=Aa(e._zod.def.checks);if(!n.length)return;let r=Math.
min(...n.map(i=>i[0])),o=e._zod.parse;e._zod.parse=(i,s)=>{let a=t(i.value);if(a>r&&!s?.skipChecks&&s?.direction!=="backward"){for(let[u,c]of Aa(e._zod.def.checks))if(a>u&&c._zod.def.when(i)){let l=i.
issues.length;return c._zod.check(i),i.issues[l].continue=!1,_i(i.issues,l,e),i}}return o(i,s)}}function S_(e,t,n){e.issues.length&&t.issues.push(...pn(n,e.issues)),t.value[n]=e.value}function ja(e,t,n,r,o,i){
let s=n in r,a=i==="optional";if(!(!s&&a&&o==="optional")){if(e.issues.length){if(o!==void 0&&a&&!s)return;t.issues.push(...pn(n,e.issues))}if(!s&&o===void 0){e.issues.length||t.issues.push({code:"inv\
alid_type",expected:"nonoptional",input:void 0,path:[n]});return}e.value===void 0?(s||o==="defaulted"&&!a)&&(t.value[n]=void 0):t.value[n]=e.value}}function gw(e){let t=Object.keys(e.shape),n=Object.getOwnPropertySymbols(
e.shape),r=n.length?n:GI,o=r.length?[...t,...r]:t;for(let s of o)if(!e.shape?.[s]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(s)}": expected a Zod schema`);let i=Il(
e.shape);return{...e,allKeys:o,symbolKeys:r,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(i)}}function yw(e,t,n,r,o,i,s){let a=[],u=o.keySet,c=o.catchall._zod,l=c.def.type,f=c.optin,d=c.optout,
p=0;for(let m in t){if(s&&n.issues.length!==p){if(Mt(n,p))break;p=n.issues.length}if(u.has(m))continue;if(m==="__proto__"){l==="never"&&a.push(m);continue}if(l==="never"){a.push(m);continue}let y=c.run(
{value:t[m],issues:[]},r);y instanceof Promise?e.push(y.then(w=>ja(w,n,m,t,f,d))):ja(y,n,m,t,f,d)}return a.length&&n.issues.push({code:"unrecognized_keys",keys:a,input:t,inst:i,continue:!0}),e.length?
Promise.all(e).then(()=>n):n}function $_(e,t,n,r){for(let i of e)if(i.issues.length===0)return t.value=i.value,t;let o=e.filter(i=>!Mt(i));return o.length===1?(t.value=o[0].value,o[0]):(t.issues.push(
{code:"invalid_union",input:t.value,inst:n,errors:e.map(i=>i.issues.map(s=>Zt(s,r,ft())))}),t)}function WI(e){let t=new Map;for(let n of e.options){let r=n._zod.propValues?.[e.discriminator];if(!r||r.
size===0)throw new Error(`Invalid discriminated union option at index "${e.options.indexOf(n)}"`);for(let o of r)if(t.has(o)){if(o!==void 0)throw new Error(`Duplicate discriminator value "${String(o)}\
"`);t.set(o,null)}else t.set(o,n)}return t}function Xl(e,t){if(e===t)return{valid:!0,data:e};if(e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(In(e)&&In(t)){let n=Object.keys(
t),r=Object.keys(e).filter(i=>n.indexOf(i)!==-1),o={...e,...t};Object.prototype.hasOwnProperty.call(o,"__proto__")&&delete o.__proto__;for(let i of r){if(i==="__proto__")continue;let s=Xl(e[i],t[i]);if(!s.
valid)return{valid:!1,mergeErrorPath:[i,...s.mergeErrorPath]};o[i]=s.data}return{valid:!0,data:o}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,mergeErrorPath:[]};let n=[];
for(let r=0;r<e.length;r++){let o=e[r],i=t[r],s=Xl(o,i);if(!s.valid)return{valid:!1,mergeErrorPath:[r,...s.mergeErrorPath]};n.push(s.data)}return{valid:!0,data:n}}return{valid:!1,mergeErrorPath:[]}}function A_(e,t,n){
let r=new Map,o,i=new Map,s=(c,l)=>{let f;if(c.code==="unrecognized_keys"&&!c.path?.length)o??(o=c),f=c.keys;else if(c.code==="invalid_key"&&c.origin==="record"&&c.path?.length===1){let d=String(c.path[0]);
i.has(d)||i.set(d,c),f=[d]}else return!1;for(let d of f)r.has(d)||r.set(d,{}),r.get(d)[l]=!0;return!0};for(let c of t.issues)s(c,"l")||e.issues.push(c);for(let c of n.issues)s(c,"r")||e.issues.push(c);
let a=[...r].filter(([,c])=>c.l&&c.r).map(([c])=>c);if(a.length){let c=o?a.filter(l=>o.keys.includes(l)):[];c.length&&e.issues.push({...o,keys:c});for(let l of a)!c.includes(l)&&i.has(l)&&e.issues.push(
i.get(l))}let u=Xl(t.value,n.value);if(!u.valid){if(Mt(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(u.mergeErrorPath)}`)}return e.value=u.data,e}function E_(e,t){
return e.value=t.issues.length?void 0:t.value,e}function z_(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}function O_(e,t){return!e.issues.length&&e.value===void 0&&e.issues.push({code:"inv\
alid_type",expected:"nonoptional",input:e.value,inst:t}),e}function T_(e,t,n,r){return t.issues.length?(e.value=n.catchValue({...t,value:e.value,error:{issues:t.issues.map(o=>Zt(o,r,ft()))},input:e.value}),
e):(e.value=t.value,t.memo&&(e.memo=!0),e)}function La(e,t,n){return e.issues.some(r=>r.code!=="unrecognized_keys")?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},n)}function I_(e){return e.
memo||(e.value=Object.freeze(e.value)),e}function R_(e,t,n,r){if(!e){let o={code:"custom",input:n,inst:r,path:[...r._zod.def.path??[]],continue:!r._zod.def.abort};r._zod.def.params&&(o.params=r._zod.def.
params),t.issues.push(fo(o))}}var ae,P_,Fa,de,C_,N_,L_,D_,Da,jI,F_,M_,Z_,U_,B_,q_,V_,H_,G_,J_,W_,K_,X_,ZI,Q_,ew,tw,Ql,rw,Ma,ow,iw,sw,ef,aw,uw,cw,lw,fw,pw,dw,mw,HI,hw,GI,JI,vw,tf,_w,ww,xw,bw,kw,Sw,nf,$w,
Aw,Ew,zw,Ow,Tw,rf,Iw,Rw,Pw,of=N(()=>{Ca();pr();Wl();ki();ct();Kl();ct();ae=$("$ZodType",(e,t)=>{var n;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=b_;let r=e._zod.def.checks,o=e._zod.
traits.has("$ZodCheck")?[e,...r??[]]:r?.length?[...r]:[];for(let i of o)for(let s of i._zod.onattach)s(e);if(o.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.
parse});else{let i=(a,u,c)=>{if(a.memo)return a;let l=Mt(a),f;for(let d of u){if(d._zod.def.when){if(Rl(a)||!d._zod.def.when(a))continue}else if(l)continue;let p=a.issues.length,m=d._zod.check(a);if(m instanceof
Promise&&c?.async===!1)throw new Ut;if(f||m instanceof Promise)f=(f??Promise.resolve()).then(async()=>{await m,a.issues.length!==p&&(_i(a.issues,p,e),l||(l=Mt(a,p)))});else{if(a.issues.length===p)continue;
_i(a.issues,p,e),l||(l=Mt(a,p))}}return f?f.then(()=>a):a},s=(a,u,c)=>{if(Mt(a))return a.aborted=!0,a;let l=i(u,o,c);if(l instanceof Promise){if(c.async===!1)throw new Ut;return l.then(f=>e._zod.parse(
f,c))}return e._zod.parse(l,c)};e._zod.run=(a,u)=>{if(u.skipChecks)return e._zod.parse(a,u);if(u.direction==="backward"){let l=e._zod.parse({value:a.value,issues:[]},{...u,skipChecks:!0});return l instanceof
Promise?l.then(f=>s(f,a,u)):s(l,a,u)}let c=e._zod.parse(a,u);if(c instanceof Promise){if(u.async===!1)throw new Ut;return c.then(l=>i(l,o,u))}return i(c,o,u)}}},{get"~standard"(){return Ea(this,"~stan\
dard",Yl(this))},set"~standard"(e){Tn(this,"~standard",e)}}),P_=(e,t)=>e.issues.length?{issues:e.issues.map(n=>Zt(n,t,ft()))}:{value:e.value};Fa=$("$ZodString",(e,t)=>{ae.init(e,t),e._zod.pattern=t.pattern??
r_,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=String(n.value)}catch{}return typeof n.value=="string"||n.issues.push({expected:"string",code:"invalid_type",input:n.value,inst:e}),n}}),de=$("$ZodStrin\
gFormat",(e,t)=>{Si.init(e,t),Fa.init(e,t)}),C_=$("$ZodGUID",(e,t)=>{t.pattern??(t.pattern=Uv),de.init(e,t)}),N_=$("$ZodUUID",(e,t)=>{if(t.version){let r={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];
if(r===void 0)throw new Error(`Invalid UUID version: "${t.version}"`);t.pattern??(t.pattern=ql(r))}else t.pattern??(t.pattern=ql());de.init(e,t)}),L_=$("$ZodEmail",(e,t)=>{t.pattern??(t.pattern=Bv),de.
init(e,t)}),D_=1,Da=2;jI=/[\t\n\r]/g;F_=$("$ZodURL",(e,t)=>{de.init(e,t),e._zod.check=n=>{try{let r=n.value.trim(),o=LI(r,t);if(o===D_){n.issues.push({code:"invalid_format",format:"url",note:"Invalid \
URL format",input:n.value,inst:e,continue:!t.abort});return}if(o===Da){n.issues.push({code:"invalid_format",format:"url",input:n.value,inst:e,continue:!t.abort});return}if(o===!0){n.value=k_(r);return}
t.hostname&&!FI(o,t.hostname)&&n.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:t.hostname.source,input:n.value,inst:e,continue:!t.abort}),t.protocol&&!MI(o,t.protocol)&&
n.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:t.protocol.source,input:n.value,inst:e,continue:!t.abort}),n.value=t.normalize?o.href:k_(r);return}catch{n.issues.push(
{code:"invalid_format",format:"url",input:n.value,inst:e,continue:!t.abort})}}}),M_=$("$ZodEmoji",(e,t)=>{t.pattern??(t.pattern=qv()),de.init(e,t)}),Z_=$("$ZodNanoID",(e,t)=>{if(t.length!==void 0&&(!Number.
isInteger(t.length)||t.length<1))throw new Error(`Invalid nanoid length: ${t.length}`);t.pattern??(t.pattern=t.length===void 0?Fv:Mv(t.length)),de.init(e,t)}),U_=$("$ZodCUID",(e,t)=>{t.pattern??(t.pattern=
Cv),de.init(e,t)}),B_=$("$ZodCUID2",(e,t)=>{t.pattern??(t.pattern=Nv),de.init(e,t)}),q_=$("$ZodULID",(e,t)=>{t.pattern??(t.pattern=Lv),de.init(e,t)}),V_=$("$ZodXID",(e,t)=>{t.pattern??(t.pattern=Dv),de.
init(e,t)}),H_=$("$ZodKSUID",(e,t)=>{t.pattern??(t.pattern=jv),de.init(e,t)}),G_=$("$ZodISODateTime",(e,t)=>{t.pattern??(t.pattern=n_(t)),de.init(e,t)}),J_=$("$ZodISODate",(e,t)=>{t.pattern??(t.pattern=
e_),de.init(e,t)}),W_=$("$ZodISOTime",(e,t)=>{t.pattern??(t.pattern=t_(t)),de.init(e,t)}),K_=$("$ZodISODuration",(e,t)=>{t.pattern??(t.pattern=Zv),de.init(e,t)}),X_=$("$ZodIPv4",(e,t)=>{t.pattern??(t.
pattern=Vv),de.init(e,t)}),ZI=/^[0-9a-fA-F:.]+$/;Q_=$("$ZodIPv6",(e,t)=>{t.pattern??(t.pattern=Hv),de.init(e,t),e._zod.check=n=>{Y_(n.value)||n.issues.push({code:"invalid_format",format:"ipv6",input:n.
value,inst:e,continue:!t.abort})}}),ew=$("$ZodCIDRv4",(e,t)=>{t.pattern??(t.pattern=Gv),de.init(e,t)});tw=$("$ZodCIDRv6",(e,t)=>{t.pattern??(t.pattern=Jv),de.init(e,t),e._zod.check=n=>{UI(n.value)||n.
issues.push({code:"invalid_format",format:"cidrv6",input:n.value,inst:e,continue:!t.abort})}});Ql=/^[0-9a-zA-Z+/]*={0,2}$/,rw=$("$ZodBase64",(e,t)=>{t.pattern??(t.pattern=Ql),de.init(e,t),e._zod.check=
n=>{nw(n.value)||n.issues.push({code:"invalid_format",format:"base64",input:n.value,inst:e,continue:!t.abort})}}),Ma=/^[A-Za-z0-9_-]*$/;ow=$("$ZodBase64URL",(e,t)=>{t.pattern??(t.pattern=Ma),de.init(e,
t),e._zod.check=n=>{BI(n.value)||n.issues.push({code:"invalid_format",format:"base64url",input:n.value,inst:e,continue:!t.abort})}}),iw=$("$ZodE164",(e,t)=>{t.pattern??(t.pattern=Yv),de.init(e,t)});sw=
$("$ZodJWT",(e,t)=>{de.init(e,t),e._zod.check=n=>{qI(n.value,t.alg)||n.issues.push({code:"invalid_format",format:"jwt",input:n.value,inst:e,continue:!t.abort})}}),ef=$("$ZodNumber",(e,t)=>{ae.init(e,t),
e._zod.pattern=bi,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=Number(n.value)}catch{}let o=n.value;if(typeof o=="number"&&!Number.isNaN(o)&&Number.isFinite(o))return n;let i=typeof o=="number"?Number.
isNaN(o)?"NaN":Number.isFinite(o)?void 0:String(o):void 0;return n.issues.push({expected:"number",code:"invalid_type",input:o,inst:e,...i?{received:i}:{}}),n}}),aw=$("$ZodNumberFormat",(e,t)=>{l_.init(
e,t),ef.init(e,t)}),uw=$("$ZodBoolean",(e,t)=>{ae.init(e,t),e._zod.pattern=i_,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=!!n.value}catch{}let o=n.value;return typeof o=="boolean"||n.issues.push({expected:"\
boolean",code:"invalid_type",input:o,inst:e}),n}}),cw=$("$ZodBigInt",(e,t)=>{ae.init(e,t),e._zod.pattern=o_,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=BigInt(n.value)}catch{}return typeof n.value=="\
bigint"||n.issues.push({expected:"bigint",code:"invalid_type",input:n.value,inst:e}),n}}),lw=$("$ZodNull",(e,t)=>{ae.init(e,t),e._zod.pattern=s_,e._zod.values=new Set([null]),e._zod.parse=(n,r)=>{let o=n.
value;return o===null||n.issues.push({expected:"null",code:"invalid_type",input:o,inst:e}),n}}),fw=$("$ZodAny",(e,t)=>{ae.init(e,t),e._zod.parse=n=>n}),pw=$("$ZodUnknown",(e,t)=>{ae.init(e,t),e._zod.parse=
n=>n}),dw=$("$ZodNever",(e,t)=>{ae.init(e,t),e._zod.parse=(n,r)=>(n.issues.push({expected:"never",code:"invalid_type",input:n.value,inst:e}),n)}),mw=$("$ZodDate",(e,t)=>{ae.init(e,t),e._zod.parse=(n,r)=>{
if(t.coerce)try{n.value=new Date(n.value)}catch{}let o=n.value,i=o instanceof Date;return i&&!Number.isNaN(o.getTime())||n.issues.push({expected:"date",code:"invalid_type",input:o,...i?{received:"Inva\
lid Date"}:{},inst:e}),n}});HI=e=>Array.isArray(e)?e.length:-1;hw=$("$ZodArray",(e,t)=>{ae.init(e,t);let n=lt.memoizer;n?.attach(e),e._zod.parse=(r,o)=>{let i=r.value;if(!Array.isArray(i))return r.issues.
push({expected:"array",code:"invalid_type",input:i,inst:e}),r;r.value=n?n.alloc(e,r,Array(i.length),o):Array(i.length);let s=[],a=o?.abortEarly;for(let u=0;u<i.length;u++){let c=i[u],l=t.element._zod.
run({value:c,issues:[]},o);if(l instanceof Promise)s.push(l.then(f=>S_(f,r,u)));else if(S_(l,r,u),a&&l.issues.length!==0&&Mt(l))break}return s.length?Promise.all(s).then(()=>r):r},VI(e,HI)});GI=[];JI=
$("$ZodObject",(e,t)=>{ae.init(e,t);let n=Object.getOwnPropertyDescriptor(t,"shape"),r=n?.get?n.get.raw:t.shape??{};if(r){let c=()=>{let l={...r};return Object.defineProperty(t,"shape",{value:l}),c.raw=
l,l};c.raw=r,Object.defineProperty(t,"shape",{get:c})}let o=co(()=>gw(t));te(e,"propValues",c=>{let l=c.def.shape,f={};for(let d in l){let p=l[d]._zod;if(p.values){Object.prototype.hasOwnProperty.call(
f,d)||xt(f,d,new Set);for(let m of p.values)f[d].add(m);p.optin!==void 0&&f[d].add(void 0)}}return f});let i=fr,s=t.catchall,a,u=lt.memoizer;u?.attach(e),e._zod.parse=(c,l)=>{a??(a=o.value);let f=c.value;
if(!i(f))return c.issues.push({expected:"object",code:"invalid_type",input:f,inst:e}),c;c.value=u?u.alloc(e,c,{},l):{};let d=[],p=a.shape,m=l?.abortEarly,y=c.issues.length;for(let w of a.allKeys){if(m&&
c.issues.length!==y){if(Mt(c,y))break;y=c.issues.length}if(w==="__proto__")continue;let O=p[w],z=O._zod.optin,k=O._zod.optout,j=O._zod.run({value:f[w],issues:[]},l);j instanceof Promise?d.push(j.then(
S=>ja(S,c,w,f,z,k))):ja(j,c,w,f,z,k)}return s?yw(d,f,c,l,o.value,e,m===!0):d.length?Promise.all(d).then(()=>c):c}}),vw=$("$ZodObjectJIT",(e,t)=>{JI.init(e,t);let n=e._zod.parse,r=co(()=>gw(t)),o=lt.memoizer,
i=p=>{let m=r.value,y=m.symbolKeys,w=new Na(["payload","ctx"],{shape:p,inst:e,memo:o,syms:y}),O=S=>`shape[${S}]._zod.run({ value: input[${S}], issues: [] }, ctx)`,z=(S,_)=>`
          let ${S}_ab = false;
          for (let i = 0; i < ${S}.issues.length; i++) {
            const iss = ${S}.issues[i];
            iss.path = iss.path ? [${_}, ...iss.path] : [${_}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${S}_ab = true;
          }
          if (${S}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;w.write("const input = payload.value;");let k=Object.create(null),j=0;for(let S of m.allKeys)k[S]=`key_${j++}`;w.write(o?"const newResult = memo.alloc(inst, payload, {}, ctx);":"const new\
Result = {};");for(let S of m.allKeys){if(S==="__proto__")continue;let _=k[S],A=typeof S=="symbol"?`syms[${y.indexOf(S)}]`:El(S),E=`${A} in input`,v=p[S],g=v?._zod?.optin,I=g!==void 0,L=v?._zod?.optout===
"optional";if(w.write(`const ${_} = ${O(A)};`),I&&L){let M=g==="optional"?`${_}_present`:`${_}.value !== undefined || ${_}_present`;w.write(`
        const ${_}_present = ${E};
        if (!${_}.issues.length || ${_}_present) {
          if (${_}.issues.length) {${z(_,A)}
          }

          if (${M}) {
            newResult[${A}] = ${_}.value;
          }
        }

      `)}else I?(w.write(`
        if (${_}.issues.length) {${z(_,A)}
        }
      `),g==="defaulted"?w.write(`newResult[${A}] = ${_}.value;`):w.write(`
        if (${_}.value !== undefined || ${E}) {
          newResult[${A}] = ${_}.value;
        }
      `)):w.write(`
        const ${_}_present = ${E};
        if (${_}.issues.length) {${z(_,A)}
        }
        if (!${_}_present && !${_}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${A}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${_}_present) {
          newResult[${A}] = ${_}.value;
        }

      `)}return w.write("payload.value = newResult;"),w.write("return payload;"),w.compile()},s,a=fr,u=!lt.jitless,l=u&&Ol.value,f=t.catchall,d;e._zod.parse=(p,m)=>{d??(d=r.value);let y=p.value;return a(
y)?u&&l&&m?.async===!1&&m.jitless!==!0?(s||(s=i(t.shape)),p=s(p,m),f?yw([],y,p,m,d,e,m?.abortEarly===!0):p):n(p,m):(p.issues.push({expected:"object",code:"invalid_type",input:y,inst:e}),p)}});tf=$("$Z\
odUnion",(e,t)=>{ae.init(e,t),te(e,"optin",r=>r.def.options.some(o=>o._zod.optin==="defaulted")?"defaulted":r.def.options.some(o=>o._zod.optin!==void 0)?"optional":void 0),te(e,"optout",r=>r.def.options.
some(o=>o._zod.optout==="optional")?"optional":void 0),te(e,"values",r=>{if(r.def.options.every(o=>o._zod.values))return new Set(r.def.options.flatMap(o=>Array.from(o._zod.values)))}),te(e,"pattern",r=>{
if(r.def.options.every(o=>o._zod.pattern)){let o=r.def.options.map(i=>i._zod.pattern);return new RegExp(`^(${o.map(i=>yi(i.source)).join("|")})$`)}});let n=t.options.length===1?t.options[0]._zod.run:null;
e._zod.parse=(r,o)=>{if(n)return n(r,o);let i=!1,s=[];for(let a of t.options){let u=a._zod.run({value:r.value,issues:[]},o);if(u instanceof Promise)s.push(u),i=!0;else{if(u.issues.length===0)return u;
s.push(u)}}return i?Promise.all(s).then(a=>$_(a,r,e,o)):$_(s,r,e,o)}});_w=$("$ZodDiscriminatedUnion",(e,t)=>{t.inclusive=!1,tf.init(e,t);let n=e._zod.parse;te(e,"propValues",o=>{let i={},s=0;for(let a of o.
def.options){let u=a._zod.propValues;if(!u||Object.keys(u).length===0)throw new Error(`Invalid discriminated union option at index "${o.def.options.indexOf(a)}"`);u[o.def.discriminator]?.has(void 0)&&
s++;for(let[c,l]of Object.entries(u)){Object.prototype.hasOwnProperty.call(i,c)||xt(i,c,new Set);for(let f of l)i[c].add(f)}}return!o.def.unionFallback&&s>1&&i[o.def.discriminator]?.delete(void 0),i}),
t.options.forEach((o,i)=>{let s=lo(o._zod.def);if(s&&!Object.prototype.hasOwnProperty.call(s,t.discriminator))throw new Error(`Invalid discriminated union option at index "${i}"`)});let r=co(()=>WI(t));
e._zod.parse=(o,i)=>{let s=o.value;if(!fr(s))return o.issues.push({code:"invalid_type",expected:"object",input:s,inst:e}),o;let a=s?.[t.discriminator],u=r.value.get(a);return u&&(a!==void 0||i.direction!==
"backward")?u._zod.run(o,i):t.unionFallback||i.direction==="backward"?n(o,i):(o.issues.push({code:"invalid_union",errors:[],note:"No matching discriminator",discriminator:t.discriminator,options:Array.
from(r.value.keys()).filter(c=>r.value.get(c)!==null),input:s,path:[t.discriminator],inst:e}),o)}}),ww=$("$ZodIntersection",(e,t)=>{ae.init(e,t),e._zod.parse=(n,r)=>{let o=n.value,i=t.left._zod.run({value:o,
issues:[]},r),s=t.right._zod.run({value:o,issues:[]},r);return i instanceof Promise||s instanceof Promise?Promise.all([i,s]).then(([u,c])=>A_(n,u,c)):A_(n,i,s)}});xw=$("$ZodRecord",(e,t)=>{ae.init(e,t);
let n=lt.memoizer;n?.attach(e),e._zod.parse=(r,o)=>{let i=r.value;if(!In(i))return r.issues.push({expected:"record",code:"invalid_type",input:i,inst:e}),r;let s=[],a=t.keyType._zod.values;if(a&&!t.partial){
r.value=n?n.alloc(e,r,{},o):{};let u=new Set;for(let l of a)if(typeof l=="string"||typeof l=="number"||typeof l=="symbol"){if(u.add(typeof l=="number"?l.toString():l),l==="__proto__")continue;let f=t.
keyType._zod.run({value:l,issues:[]},o);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(f.issues.length){r.issues.push({code:"invalid_key",origin:"re\
cord",issues:f.issues.map(m=>Zt(m,o,ft())),input:l,path:[l],inst:e});continue}let d=f.value;if(d==="__proto__")continue;let p=t.valueType._zod.run({value:i[l],issues:[]},o);p instanceof Promise?s.push(
p.then(m=>{m.issues.length&&r.issues.push(...pn(l,m.issues)),r.value[d]=m.value})):(p.issues.length&&r.issues.push(...pn(l,p.issues)),r.value[d]=p.value)}let c;for(let l in i)if(!u.has(l))if(t.mode===
"loose"){if(l==="__proto__")continue;r.value[l]=i[l]}else c=c??[],c.push(l);c&&c.length>0&&r.issues.push({code:"unrecognized_keys",input:i,inst:e,keys:c,continue:!0})}else{r.value=n?n.alloc(e,r,{},o):
{};let u;for(let c of Reflect.ownKeys(i)){if(c==="__proto__"||!Object.prototype.propertyIsEnumerable.call(i,c))continue;let l=t.keyType._zod.run({value:c,issues:[]},o);if(l instanceof Promise)throw new Error(
"Async schemas not supported in object keys currently");if(typeof c=="string"&&bi.test(c)&&l.issues.length){let m=t.keyType._zod.run({value:Number(c),issues:[]},o);if(m instanceof Promise)throw new Error(
"Async schemas not supported in object keys currently");m.issues.length===0&&(l=m)}if(l.issues.length){t.mode==="loose"?r.value[c]=i[c]:a?(u=u??[],u.push(c)):r.issues.push({code:"invalid_key",origin:"\
record",issues:l.issues.map(m=>Zt(m,o,ft())),input:c,path:[c],inst:e});continue}let d=l.value;if(d==="__proto__")continue;let p=t.valueType._zod.run({value:i[c],issues:[]},o);p instanceof Promise?s.push(
p.then(m=>{m.issues.length&&r.issues.push(...pn(c,m.issues)),r.value[d]=m.value})):(p.issues.length&&r.issues.push(...pn(c,p.issues)),r.value[d]=p.value)}u&&u.length>0&&r.issues.push({code:"unrecogniz\
ed_keys",input:i,inst:e,keys:u,continue:!0})}return s.length?Promise.all(s).then(()=>r):r}}),bw=$("$ZodEnum",(e,t)=>{ae.init(e,t);let n=ao(t.entries),r=new Set(n);e._zod.values=r,te(e,"pattern",o=>{let i=ao(
o.def.entries).filter(s=>Tl.has(typeof s));return new RegExp(i.length?`^(${i.map(s=>fn(s.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(o,i)=>{let s=o.value;return r.has(s)||o.issues.push({
code:"invalid_value",values:n,input:s,inst:e}),o}}),kw=$("$ZodLiteral",(e,t)=>{ae.init(e,t);let n=new Set(t.values);e._zod.values=n,te(e,"pattern",r=>{let o=r.def.values;return new RegExp(o.length?`^(${o.
map(i=>typeof i=="string"?fn(i):i?fn(i.toString()):String(i)).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(r,o)=>{let i=r.value;return n.has(i)||r.issues.push({code:"invalid_value",values:t.values,input:i,
inst:e}),r}}),Sw=$("$ZodTransform",(e,t)=>{ae.init(e,t),e._zod.optin="optional",lt.memoizer?.guard(e),e._zod.parse=(n,r)=>{if(r.direction==="backward")throw new po(e.constructor.name);let o=t.transform(
n.value,n);if(r.async)return(o instanceof Promise?o:Promise.resolve(o)).then(s=>(n.value=s,n));if(o instanceof Promise)throw new Ut;return n.value=o,n}});nf=$("$ZodOptional",(e,t)=>{ae.init(e,t),te(e,
"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",te(e,"values",n=>{let r=n.def.innerType._zod.values;return r?new Set([...r,void 0]):void 0}),te(e,"\
pattern",n=>{let r=n.def.innerType._zod.pattern;return r?new RegExp(`^(${yi(r.source)})?$`):void 0}),e._zod.parse=(n,r)=>{if(n.value===void 0){if(t.innerType._zod.optin!=="defaulted")return n;let o=t.
innerType._zod.run({value:n.value,issues:[]},r);return o instanceof Promise?o.then(i=>E_(n,i)):E_(n,o)}return t.innerType._zod.run(n,r)}}),$w=$("$ZodExactOptional",(e,t)=>{nf.init(e,t),te(e,"values",n=>n.
def.innerType._zod.values),te(e,"pattern",n=>n.def.innerType._zod.pattern),e._zod.parse=(n,r)=>t.innerType._zod.run(n,r)}),Aw=$("$ZodNullable",(e,t)=>{ae.init(e,t),te(e,"optin",n=>n.def.innerType._zod.
optin),te(e,"optout",n=>n.def.innerType._zod.optout),te(e,"pattern",n=>{let r=n.def.innerType._zod.pattern;return r?new RegExp(`^(${yi(r.source)}|null)$`):void 0}),te(e,"values",n=>n.def.innerType._zod.
values?new Set([...n.def.innerType._zod.values,null]):void 0),e._zod.parse=(n,r)=>n.value===null?n:t.innerType._zod.run(n,r)}),Ew=$("$ZodDefault",(e,t)=>{ae.init(e,t),e._zod.optin="defaulted",te(e,"va\
lues",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);if(n.value===void 0)return n.value=t.defaultValue,n;let o=t.innerType._zod.run(n,
r);return o instanceof Promise?o.then(i=>z_(i,t)):z_(o,t)}});zw=$("$ZodPrefault",(e,t)=>{ae.init(e,t),e._zod.optin="defaulted",te(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>(r.direction===
"backward"||n.value===void 0&&(n.value=t.defaultValue),t.innerType._zod.run(n,r))}),Ow=$("$ZodNonOptional",(e,t)=>{ae.init(e,t),te(e,"values",n=>{let r=n.def.innerType._zod.values;return r?new Set([...r].
filter(o=>o!==void 0)):void 0}),e._zod.parse=(n,r)=>{let o=t.innerType._zod.run(n,r);return o instanceof Promise?o.then(i=>O_(i,e)):O_(o,e)}});Tw=$("$ZodCatch",(e,t)=>{ae.init(e,t),te(e,"optin",n=>n.def.
innerType._zod.optin==="defaulted"?"defaulted":"optional"),te(e,"optout",n=>n.def.innerType._zod.optout),te(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>{if(r.direction==="backward")
return t.innerType._zod.run(n,r);let o=t.innerType._zod.run({value:n.value,issues:[]},r);return o instanceof Promise?o.then(i=>T_(n,i,t,r)):T_(n,o,t,r)}}),rf=$("$ZodPipe",(e,t)=>{ae.init(e,t),te(e,"va\
lues",n=>n.def.in._zod.values),te(e,"optin",n=>n.def.in._zod.optin),te(e,"optout",n=>n.def.out._zod.optout),te(e,"propValues",n=>n.def.in._zod.propValues),e._zod.parse=(n,r)=>{if(r.direction==="backwa\
rd"){let i=t.out._zod.run(n,r);return i instanceof Promise?i.then(s=>La(s,t.in,r)):La(i,t.in,r)}let o=t.in._zod.run(n,r);return o instanceof Promise?o.then(i=>La(i,t.out,r)):La(o,t.out,r)}});Iw=$("$Zo\
dPreprocess",(e,t)=>{rf.init(e,t)}),Rw=$("$ZodReadonly",(e,t)=>{ae.init(e,t),te(e,"propValues",n=>n.def.innerType._zod.propValues),te(e,"values",n=>n.def.innerType._zod.values),te(e,"optin",n=>n.def.innerType?.
_zod?.optin),te(e,"optout",n=>n.def.innerType?._zod?.optout),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);let o=t.innerType._zod.run(n,r);return o instanceof Promise?
o.then(I_):I_(o)}});Pw=$("$ZodCustom",(e,t)=>{Ze.init(e,t),ae.init(e,t),e._zod.parse=(n,r)=>n,e._zod.check=n=>{let r=n.value,o=t.fn(r);if(o instanceof Promise)return o.then(i=>R_(i,n,r,e));R_(o,n,r,e)}})});function Nw(e){return e!==null&&typeof e=="object"}function sf(e){return e.map(t=>t.path?{...t,path:t.path.slice()}:{...t})}function qa(e,t,n){let r=Lw.get(e);if(r!==void 0)return r?Ai:$i;if(t.has(e))
return Ai;t.add(e);let o=$i,i=l=>{if(o!==Ai&&l?._zod){let f=qa(l,t,n);f>o&&(o=f)}},s=(l,f)=>{let d=$i;for(let p of Reflect.ownKeys(l)){let m=Object.getOwnPropertyDescriptor(l,p);if(f&&!m.enumerable)continue;
let y=m.get?Ba:m.value?._zod?qa(m.value,t,n):$i;y>d&&(d=y)}return d},a=l=>{l>o&&(o=l)},u=e._zod.def,c=u.type;switch(c){case"object":{let l=lo(u);a(l?s(l,!0):Ba),i(u.catchall);break}case"array":i(u.element);
break;case"tuple":for(let l of u.items)i(l);i(u.rest);break;case"record":case"map":i(u.keyType),i(u.valueType);break;case"set":i(u.valueType);break;case"union":for(let l of u.options)i(l);break;case"i\
ntersection":i(u.left),i(u.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":i(u.innerType);break;case"pi\
pe":i(u.in),i(u.out);break;case"function":i(u.input),i(u.output);break;case"lazy":{let l=u._cachedInner??(n?e._zod.innerType:void 0);a(l?qa(l,t,!1):Ba);break}case"template_literal":case"string":case"n\
umber":case"int":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transfo\
rm":case"custom":break;default:for(let l in u){let f=Object.getOwnPropertyDescriptor(u,l);if(!f||f.get)continue;let d=f.value;if(!(!d||typeof d!="object")){if(d._zod)i(d);else if(Array.isArray(d))for(let p of d)
i(p)}}}return t.delete(e),KI(e,o)}function KI(e,t){return t!==Ba&&Lw.set(e,t===Ai),t}function XI(e,t){let n=e.buckets.get(t);return n||(n=new WeakMap,e.buckets.set(t,n)),n}function cf(){return YI}function QI(e,t){
let n=e[uf]?.backEdges;return n!==void 0&&Nw(t)&&n.has(t)}var af,uf,Cw,Lw,$i,Ba,Ai,Za,Ua,YI,Dw=N(()=>{ct();af=class extends Error{constructor(){super("Cannot parse a reference cycle that closes throug\
h a transform"),this.name="ZodCyclicError"}},uf="~memo",Cw=[];Lw=new WeakMap,$i=0,Ba=1,Ai=2;Ua=[],YI={alloc(e,t,n){let r=Za;if(!r)return n;Za=void 0;let o={value:n,issues:null};return r.set(t.value,o),
Ua.push(o),n},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let n=e._zod.parse,r=(o,i)=>{if(i.direction!=="backward"&&QI(i,o.value))throw new af;return n(o,i)};e._zod.parse=
r,e._zod.run===n&&(e._zod.run=r)})},attach(e){var t;let n,r=!1,o,i;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let s=e._zod.parse,a=(u,c)=>{if(n===void 0){let O=qa(e,new Set,!1);if(O===
$i)return e._zod.parse=s,e._zod.run===a&&(e._zod.run=s),s(u,c);O===Ai||r?n=!0:r=!0}let l=u.value;if(!Nw(l))return s(u,c);let f=c[uf];f||(f={buckets:new WeakMap,backEdges:void 0},c[uf]=f);let d;o===c?d=
i:(d=XI(f,e),o=c,i=d);let p=d.get(l);if(p)return u.value=p.value,p.issues?p.issues.length&&u.issues.push(...sf(p.issues)):(u.memo=!0,f.backEdges??(f.backEdges=new WeakSet),f.backEdges.add(p.value)),u;
Za=d;let m=Ua.length,y=s(u,c);Za=void 0;let w=Ua.length>m?Ua.pop():void 0;return y instanceof Promise?y.then(O=>(w&&(w.issues=O.issues.length?sf(O.issues):Cw),O)):(w&&(w.issues=y.issues.length?sf(y.issues):
Cw),y)};e._zod.parse=a,e._zod.run===s&&(e._zod.run=a)})}}});function jw(){return{localeError:eR()}}var eR,Fw=N(()=>{ct();eR=()=>{let e={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"\
items",verb:"to have"},map:{unit:"entries",verb:"to have"}};function t(i){return e[i]??null}let n={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv\
6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"I\
Pv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"\
currency code",credit_card:"credit card number",iban:"IBAN",jwt:"JWT",template_literal:"input"},r={nan:"NaN"};function o(i,s){return i==="number"&&typeof s=="number"&&!Number.isFinite(s)?String(s):r[i]??
i}return i=>{switch(i.code){case"invalid_type":{let s=o(i.expected),a=Pl(i.input),u=o(a,i.input);return`Invalid input: expected ${s}, received ${u}`}case"invalid_value":return i.values.length===1?`Inv\
alid input: expected ${ka(i.values[0])}`:`Invalid option: expected one of ${xa(i.values,"|")}`;case"too_big":{let s=i.exact?"exactly ":i.inclusive?"<=":"<",a=t(i.origin);return a?`Too big: expected ${i.
origin??"value"} to have ${s}${i.maximum.toString()} ${a.unit??"elements"}`:`Too big: expected ${i.origin??"value"} to be ${s}${i.maximum.toString()}`}case"too_small":{let s=i.exact?"exactly ":i.inclusive?
">=":">",a=t(i.origin);return a?`Too small: expected ${i.origin} to have ${s}${i.minimum.toString()} ${a.unit}`:`Too small: expected ${i.origin} to be ${s}${i.minimum.toString()}`}case"invalid_format":{
let s=i;return s.format==="starts_with"?`Invalid string: must start with "${s.prefix}"`:s.format==="ends_with"?`Invalid string: must end with "${s.suffix}"`:s.format==="includes"?`Invalid string: must\
 include "${s.includes}"`:s.format==="regex"?`Invalid string: must match pattern ${s.pattern}`:`Invalid ${n[s.format]??i.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of ${i.
divisor}`;case"unrecognized_keys":return`Unrecognized key${i.keys.length>1?"s":""}: ${xa(i.keys,", ")}`;case"invalid_key":return`Invalid key in ${i.origin}`;case"invalid_union":return i.options&&Array.
isArray(i.options)&&i.options.length>0?`Invalid discriminator value. Expected ${i.options.map(a=>`'${a}'`).join(" | ")}`:i.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"\
invalid_element":return`Invalid value in ${i.origin}`;default:return"Invalid input"}}}});var lf=N(()=>{});function Uw(){return new ff}var Zw,ff,Rn,pf=N(()=>{ff=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...n){let r=n[0];return this._map.set(t,r),r&&typeof r=="object"&&"id"in r&&this.
_idmap.set(r.id,t),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(t){let n=this._map.get(t);return n&&typeof n=="object"&&"id"in n&&this._idmap.delete(n.id),this._map.delete(
t),this}get(t){let n=t._zod.parent;if(n){let r={...this.get(n)??{}};delete r.id;let o={...r,...this._map.get(t)};return Object.keys(o).length?o:void 0}return this._map.get(t)}has(t){return this._map.has(
t)}};(Zw=globalThis).__zod_globalRegistry??(Zw.__zod_globalRegistry=Uw());Rn=globalThis.__zod_globalRegistry});var Bw=N(()=>{});function Va(e){return e.checks&&(e.checks=[...e.checks]),e}function qw(e,t){return new e(Va({type:"string",...Z(t)}))}function Vw(e,t){return new e(Va({type:"string",coerce:!0,...Z(t)}))}function Hw(e,t){
return new e({type:"string",format:"email",check:"string_format",abort:!1,...Z(t)})}function Gw(e,t){return new e({type:"string",format:"guid",check:"string_format",abort:!1,...Z(t)})}function Jw(e,t){
return new e({type:"string",format:"uuid",check:"string_format",abort:!1,...Z(t)})}function Ww(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v4",...Z(t)})}function Kw(e,t){
return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...Z(t)})}function Xw(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",...Z(
t)})}function df(e,t){return new e({type:"string",format:"url",check:"string_format",abort:!1,...Z(t)})}function Yw(e,t){return new e({type:"string",format:"emoji",check:"string_format",abort:!1,...Z(
t)})}function Qw(e,t){return new e({type:"string",format:"nanoid",check:"string_format",abort:!1,...Z(t)})}function ex(e,t){return new e({type:"string",format:"cuid",check:"string_format",abort:!1,...Z(
t)})}function tx(e,t){return new e({type:"string",format:"cuid2",check:"string_format",abort:!1,...Z(t)})}function nx(e,t){return new e({type:"string",format:"ulid",check:"string_format",abort:!1,...Z(
t)})}function rx(e,t){return new e({type:"string",format:"xid",check:"string_format",abort:!1,...Z(t)})}function ox(e,t){return new e({type:"string",format:"ksuid",check:"string_format",abort:!1,...Z(
t)})}function ix(e,t){return new e({type:"string",format:"ipv4",check:"string_format",abort:!1,...Z(t)})}function sx(e,t){return new e({type:"string",format:"ipv6",check:"string_format",abort:!1,...Z(
t)})}function ax(e,t){return new e({type:"string",format:"cidrv4",check:"string_format",abort:!1,...Z(t)})}function ux(e,t){return new e({type:"string",format:"cidrv6",check:"string_format",abort:!1,...Z(
t)})}function cx(e,t){return new e({type:"string",format:"base64",check:"string_format",abort:!1,...Z(t)})}function lx(e,t){return new e({type:"string",format:"base64url",check:"string_format",abort:!1,
...Z(t)})}function fx(e,t){return new e({type:"string",format:"e164",check:"string_format",abort:!1,...Z(t)})}function px(e,t){return new e({type:"string",format:"jwt",check:"string_format",abort:!1,...Z(
t)})}function Ha(e,t){return new e({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...Z(t)})}function Ga(e,t){return new e({type:"string",format:"date",check:"\
string_format",...Z(t)})}function Ja(e,t){return new e({type:"string",format:"time",check:"string_format",precision:null,...Z(t)})}function Wa(e,t){return new e({type:"string",format:"duration",check:"\
string_format",...Z(t)})}function dx(e,t){return new e(Va({type:"number",checks:[],...Z(t)}))}function mx(e,t){return new e(Va({type:"number",coerce:!0,checks:[],...Z(t)}))}function hx(e,t){return new e(
{type:"number",check:"number_format",abort:!1,format:"safeint",...Z(t)})}function gx(e,t){return new e({type:"boolean",...Z(t)})}function yx(e,t){return new e({type:"boolean",coerce:!0,...Z(t)})}function vx(e,t){
return new e({type:"bigint",coerce:!0,...Z(t)})}function _x(e,t){return new e({type:"null",...Z(t)})}function wx(e){return new e({type:"any"})}function xx(e){return new e({type:"unknown"})}function bx(e,t){
return new e({type:"never",...Z(t)})}function kx(e,t){return new e({type:"date",coerce:!0,...Z(t)})}function ho(e,t){return new Gl({check:"less_than",...Z(t),value:e,inclusive:!1})}function dn(e,t){return new Gl(
{check:"less_than",...Z(t),value:e,inclusive:!0})}function go(e,t){return new Jl({check:"greater_than",...Z(t),value:e,inclusive:!1})}function mn(e,t){return new Jl({check:"greater_than",...Z(t),value:e,
inclusive:!0})}function Ei(e,t){return new c_({check:"multiple_of",...Z(t),value:e})}function Ka(e,t){return new f_({check:"max_length",...Z(t),maximum:e})}function yo(e,t){return new p_({check:"min_l\
ength",...Z(t),minimum:e})}function Xa(e,t){return new d_({check:"length_equals",...Z(t),length:e})}function mf(e,t){return new m_({check:"string_format",format:"regex",...Z(t),pattern:e})}function hf(e){
return new h_({check:"string_format",format:"lowercase",...Z(e)})}function gf(e){return new g_({check:"string_format",format:"uppercase",...Z(e)})}function yf(e,t){return new y_({check:"string_format",
format:"includes",...Z(t),includes:e})}function vf(e,t){return new v_({check:"string_format",format:"starts_with",...Z(t),prefix:e})}function _f(e,t){return new __({check:"string_format",format:"ends_\
with",...Z(t),suffix:e})}function Pn(e){return new w_({check:"overwrite",tx:e})}function wf(e){return Pn(t=>t.normalize(e))}function xf(){return Pn(e=>e.trim())}function bf(){return Pn(e=>e.toLowerCase())}
function kf(){return Pn(e=>e.toUpperCase())}function Sf(){return Pn(e=>zl(e))}function Sx(e,t,n){return new e({type:"array",element:t,...Z(n)})}function $x(e,t,n){let r=Z(n);return r.abort??(r.abort=!0),
new e({type:"custom",check:"custom",fn:t,...r})}function Ax(e,t,n){return new e({type:"custom",check:"custom",fn:t,...Z(n)})}function Ex(e,t){let n=tR(r=>(r.addIssue=o=>{if(typeof o=="string")r.issues.
push(fo(o,r.value,n._zod.def));else{let i=o;i.fatal&&(i.continue=!1),i.code??(i.code="custom"),"input"in i||(i.input=r.value),i.inst??(i.inst=n),i.continue??(i.continue=!n._zod.def.abort),r.issues.push(
fo(i))}},e(r.value,r)),t);return n}function tR(e,t){let n=new Ze({check:"custom",...Z(t)});return n._zod.check=e,n}var zx=N(()=>{Ca();ct()});function zi(e,...t){for(let n of t)for(let r of Reflect.ownKeys(n))Object.prototype.propertyIsEnumerable.call(n,r)&&xt(e,r,n[r]);return e}function Af(e){let t=e?.target??"draft-2020-12";return t==="dr\
aft-4"&&(t="draft-04"),t==="draft-7"&&(t="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??Rn,target:t,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.
io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}
function Bt(e,t,n,r,o){let i=typeof t.unrepresentable=="function"?t.unrepresentable({zodSchema:e,path:r.path,message:o}):t.unrepresentable;if(i==="any")return!1;if(i===void 0||i==="throw")throw new Error(
o);return Object.assign(n,i),!0}function Ae(e,t,n={path:[],schemaPath:[]}){var r;let o=e._zod.def,i=t.seen.get(e);if(i)return i.count++,n.schemaPath.includes(e)&&(i.cycle=n.path),i.schema;let s={schema:{},
count:1,cycle:void 0,path:n.path};t.seen.set(e,s),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=void 0;let a=e._zod.toJSONSchema?.();if(a)s.schema=a;else{let l={...n,schemaPath:[...n.schemaPath,
e],path:n.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(t,s.schema,l);else{let d=s.schema,p=t.processors[o.type];if(!p)throw new Error(`[toJSONSchema]: Non-representable type encountered:\
 ${o.type}`);p(e,t,d,l)}let f=e._zod.parent;f&&(s.ref||(s.ref=f),Ae(f,t,l),t.seen.get(f).isParent=!0)}let u=t.metadataRegistry.get(e);return u&&zi(s.schema,u),t.io==="input"&&tt(e)&&(delete s.schema.examples,
delete s.schema.default),t.io==="input"&&"_prefault"in s.schema&&((r=s.schema).default??(r.default=s.schema._prefault)),delete s.schema._prefault,t.seen.get(e).schema}function Ox(e){return e.replace(/~/g,
"~0").replace(/\//g,"~1")}function Ef(e,t){let n=e.seen.get(t);if(!n)throw new Error("Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===e.external)return;let r=new Map;
for(let s of e.seen.entries()){let a=e.metadataRegistry.get(s[0])?.id;if(a){let u=r.get(a);if(u&&u!==s[0])throw new Error(`Duplicate schema id "${a}" detected during JSON Schema conversion. Two differ\
ent schemas cannot share the same id when converted together.`);r.set(a,s[0])}}let o=s=>{let a=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){let f=e.external.registry.get(s[0])?.id,d=e.
external.uri??(m=>m);if(f)return{ref:d(f)};let p=s[1].defId??s[1].schema.id??`schema${e.counter++}`;return s[1].defId=p,{defId:p,ref:`${d("__shared")}#/${a}/${Ox(p)}`}}let u="#",c=`${u}/${a}/`;if(s[1]===
n&&!s[1].schema.id)return{ref:u};let l=s[1].schema.id??`__schema${e.counter++}`;return{defId:l,ref:c+Ox(l)}},i=s=>{if(s[1].schema.$ref)return;let a=s[1],{ref:u,defId:c}=o(s);a.def={...a.schema},c&&(a.
defId=c);let l=a.schema;for(let f in l)delete l[f];l.$ref=u};if(e.cycles==="throw")for(let s of e.seen.entries()){let a=s[1];if(a.cycle)throw new Error(`Cycle detected: #/${a.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let s of e.seen.entries()){let a=s[1];if(t===s[0]){i(s);continue}if(e.external){let c=e.external.registry.get(s[0])?.
id;if(t!==s[0]&&c){i(s);continue}}if(e.metadataRegistry.get(s[0])?.id){i(s);continue}if(a.cycle){i(s);continue}a.count>1&&e.reused==="ref"&&i(s)}e.external&&(e.sharedDefsExtractedFor=e.external)}function Rx(e){
let t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;let n=[];for(let r of t){if(!r||typeof r!="object")return;Rx(r);let o=Object.keys(r);if(o.length!==1||o[0]!=="type")return;let i=r.
type;for(let s of Array.isArray(i)?i:[i]){if(typeof s!="string")return;n.includes(s)||n.push(s)}}delete e.anyOf,e.type=n.length===1?n[0]:n}function Ix(e){let t=e.additionalProperties;return t===void 0||
t===!1||typeof t!="object"||t===null?null:Object.keys(t).length?t:null}function $f(e){let t=[];for(let i of e){if(typeof i!="object"||i.type!=="object")return null;for(let s in i)if(!Px.has(s))return null;
t.push(i)}let n={},r=new Set;for(let i of t){for(let s in i.properties){if(Object.prototype.hasOwnProperty.call(n,s))continue;let a=[];for(let c of t){let l=c.properties?.[s]??Ix(c);l!=null&&(a.some(f=>JSON.
stringify(f)===JSON.stringify(l))||a.push(l))}let u=a.length===1?a[0]:$f(a)??{allOf:a};xt(n,s,u)}for(let s of i.required??[])r.add(s)}let o={type:"object",properties:n};if(r.size&&(o.required=[...r]),
t.every(i=>i.additionalProperties===!1))o.additionalProperties=!1;else{let i=[];for(let s of t){let a=Ix(s);a&&!i.some(u=>JSON.stringify(u)===JSON.stringify(a))&&i.push(a)}i.length===1?o.additionalProperties=
i[0]:i.length>1&&(o.additionalProperties={allOf:i})}return o}function nR(e){let t=e.allOf;if(!Array.isArray(t)||t.length<2)return;for(let o of Px)if(o in e)return;let n=t.filter(o=>Tx.some(i=>Array.isArray(
o[i]))),r=null;if(!n.length)r=$f(t);else{let o=n[0],i=Tx.find(u=>Array.isArray(o[u]));if(Object.keys(o).length!==1)return;let s=t.filter(u=>u!==o),a=o[i].map(u=>$f([...s,u]));if(a.some(u=>!u))return;r=
{[i]:a}}r&&(delete e.allOf,zi(e,r))}function zf(e,t){let n=e.seen.get(t);if(!n)throw new Error("Unprocessed schema. This is a bug in Zod.");let r=a=>{let u=e.seen.get(a);if(u.ref===null)return;let c=u.
def??u.schema,l={...c},f=u.ref;if(u.ref=null,f){r(f);let p=e.seen.get(f),m=p.schema;if(m.$ref&&(e.target==="draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(c.allOf=c.allOf??[],c.allOf.push(
m)):zi(c,m),zi(c,l),a._zod.parent===f)for(let w in c)w==="$ref"||w==="allOf"||w in l||delete c[w];if(m.$ref&&p.def)for(let w in c)w==="$ref"||w==="allOf"||w in p.def&&JSON.stringify(c[w])===JSON.stringify(
p.def[w])&&delete c[w]}let d=a._zod.parent;if(d&&d!==f){r(d);let p=e.seen.get(d);if(p?.schema.$ref&&(c.$ref=p.schema.$ref,p.def))for(let m in c)m==="$ref"||m==="allOf"||m in p.def&&JSON.stringify(c[m])===
JSON.stringify(p.def[m])&&delete c[m]}e.override({zodSchema:a,jsonSchema:c,path:u.path??[]})};if(!e.external||e.sharedEmitDoneFor!==e.external){for(let a of[...e.seen.entries()].reverse())r(a[0]);if(e.
target!=="openapi-3.0")for(let a of e.seen.entries())Rx(a[1].def??a[1].schema);for(let a of e.deferred)a();if(e.intersections.length){let a=new Map;for(let u of e.seen.values())for(let c of[u.schema,u.
def]){let l=c?.allOf;if(!Array.isArray(l))continue;let f=a.get(l);f?f.push(c):a.set(l,[c])}for(let u of e.intersections)for(let c of a.get(u)??[])nR(c)}}let o={};if(e.target==="draft-2020-12"?o.$schema=
"https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?o.$schema="http://json-schema.org/draft-07/schema#":e.target==="draft-04"?o.$schema="http://json-schema.org/draft-04/schema#":e.target,
e.external?.uri){let a=e.external.registry.get(t)?.id;if(!a)throw new Error("Schema is missing an `id` property");o.$id=e.external.uri(a)}zi(o,n.defId?n.schema:n.def??n.schema);let i=e.metadataRegistry.
get(t)?.id;i!==void 0&&o.id===i&&delete o.id;let s=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.external)for(let a of e.seen.entries()){let u=a[1];u.def&&u.defId&&(u.def.id===u.defId&&
delete u.def.id,xt(s,u.defId,u.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(s).length>0&&(e.target==="draft-2020-12"?o.$defs=s:o.definitions=s);try{let a=JSON.parse(JSON.
stringify(o));return Object.defineProperty(a,"~standard",{value:{...t["~standard"],jsonSchema:{input:Oi(t,"input",e.processors),output:Oi(t,"output",e.processors)}},enumerable:!1,writable:!1}),a}catch{
throw new Error("Error converting schema to JSON.")}}function tt(e,t){let n=t??{seen:new Set};if(n.seen.has(e))return!1;n.seen.add(e);let r=e._zod.def;if(r.type==="transform")return!0;if(r.type==="arr\
ay")return tt(r.element,n);if(r.type==="set")return tt(r.valueType,n);if(r.type==="lazy")return tt(r.getter(),n);if(r.type==="promise"||r.type==="optional"||r.type==="nonoptional"||r.type==="nullable"||
r.type==="readonly"||r.type==="default"||r.type==="prefault"||r.type==="catch")return tt(r.innerType,n);if(r.type==="intersection")return tt(r.left,n)||tt(r.right,n);if(r.type==="record"||r.type==="ma\
p")return tt(r.keyType,n)||tt(r.valueType,n);if(r.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:tt(r.in,n)||tt(r.out,n);if(r.type==="object"){for(let o in r.shape)if(tt(r.shape[o],n))return!0;
return!1}if(r.type==="union"){for(let o of r.options)if(tt(o,n))return!0;return!1}if(r.type==="tuple"){for(let o of r.items)if(tt(o,n))return!0;return!!(r.rest&&tt(r.rest,n))}return!1}var Px,Tx,Cx,Oi,
Ya=N(()=>{pf();ct();Px=new Set(["type","properties","required","additionalProperties"]),Tx=["oneOf","anyOf"];Cx=(e,t={})=>n=>{let r=Af({...n,processors:t});return Ae(e,r),Ef(r,e),zf(r,e)},Oi=(e,t,n={})=>r=>{
let{libraryOptions:o,target:i}=r??{},s=Af({...o??{},target:i,io:t,processors:n});return Ae(e,s),Ef(s,e),zf(s,e)}});function Ue(e){let t={},n=e._zod.def,r=e._zod.traits.has("$ZodCheck")?[e,...n.checks??[]]:n.checks??[];for(let i of r)rR[i._zod.def.check]?.(t,i._zod.def);let o=e._zod.bag;o.minimum!==void 0&&vo(t,"mi\
nimum",o.minimum),o.exclusiveMinimum!==void 0&&vo(t,"exclusiveMinimum",o.exclusiveMinimum),o.maximum!==void 0&&_o(t,"maximum",o.maximum),o.exclusiveMaximum!==void 0&&_o(t,"exclusiveMaximum",o.exclusiveMaximum),
o.multipleOf!==void 0&&Fx(t,o.multipleOf),o.format!==void 0&&(t.format??(t.format=o.format),o.format.includes("int")&&(t.isInt=!0)),o.mime&&Zx(t,o.mime);for(let i of o.patterns??[])Mx(t,i);return t}function Qa(e){
let t=e._zod.def;return t.type==="pipe"&&t.in._zod.traits.has("$ZodTransform")?Qa(t.out):t.type==="catch"?Qa(t.innerType):e._zod.optin}function Of(e,t,n){if(t.$ref){if(n.has(t))return t;n.add(t);let m=e.
get(t)?.def;if(!m)return t;let y=Of(e,m,n);return y===m?t:y}for(let m of["anyOf","oneOf"]){let y=t[m];if(!Array.isArray(y))continue;let w=y.map(O=>Of(e,O,n));w.some((O,z)=>O!==y[z])&&(t={...t,[m]:w})}
let r=Array.isArray(t.type)?t.type:[t.type],o=!r.includes("string")&&r.some(m=>m==="number"||m==="integer"),i=t.enum??(t.const!==void 0?[t.const]:void 0);if(!o&&!i?.some(m=>typeof m=="number"))return t;
let{minimum:s,maximum:a,exclusiveMinimum:u,exclusiveMaximum:c,multipleOf:l,format:f,id:d,...p}=t;return p.enum?p.enum=p.enum.map(m=>typeof m=="number"?String(m):m):typeof p.const=="number"&&(p.const=String(
p.const)),o&&(p.type="string",i||(p.pattern=(r.includes("number")?bi:Vl).source)),p}function sR(e){let t=new Map;for(let r of e.seen.values())r.def&&!t.has(r.schema)&&t.set(r.schema,r);let n=new Map;for(let r of Tf.
get(e)??[]){let o=e.seen.get(r),i=(o?.def??o?.schema)?.propertyNames;if(!i||i===!0||n.has(i))continue;let s=Of(t,i,new Set);s!==i&&n.set(i,s)}if(n.size)for(let r of e.seen.values())for(let o of[r.schema,
r.def]){let i=o&&n.get(o.propertyNames);i&&(o.propertyNames=i)}}function lb(e,t,n,r,o){let i=!1,s=JSON.stringify(e,(a,u)=>typeof u!="bigint"?u:(i=!0,null));return i?(Bt(t,n,r,o,"BigInt defaults cannot\
 be represented in JSON Schema"),If):JSON.parse(s)}var vo,_o,Nx,Fx,Mx,Zx,Ux,Lx,Dx,jx,rR,oR,iR,Bx,qx,Vx,Hx,Gx,Jx,Wx,Kx,Xx,Yx,Qx,eb,tb,nb,rb,ob,ib,sb,Tf,ab,ub,cb,If,fb,pb,db,mb,hb,Rf,gb=N(()=>{ki();of();
Ya();ct();vo=(e,t,n)=>{(e[t]===void 0||n>e[t])&&(e[t]=n)},_o=(e,t,n)=>{(e[t]===void 0||n<e[t])&&(e[t]=n)},Nx=(e,t)=>{vo(e,"minimum",t),_o(e,"maximum",t)},Fx=(e,t)=>{e.multipleOf??(e.multipleOf=[]),e.multipleOf.
includes(t)||e.multipleOf.push(t)},Mx=(e,t)=>{e.patterns??(e.patterns=new Set),e.patterns.add(t)},Zx=(e,t)=>{e.mime=e.mime?e.mime.filter(n=>t.includes(n)):[...t]},Ux=(e,t)=>{e.format=t,t.includes("int")&&
(e.isInt=!0)},Lx=(e,t)=>vo(e,"minimum",t.minimum),Dx=(e,t)=>_o(e,"maximum",t.maximum),jx=e=>(t,n)=>{Ux(t,n.format);let[r,o]=e[n.format];vo(t,"minimum",r),_o(t,"maximum",o)},rR={greater_than:(e,t)=>vo(
e,t.inclusive?"minimum":"exclusiveMinimum",t.value),less_than:(e,t)=>_o(e,t.inclusive?"maximum":"exclusiveMaximum",t.value),multiple_of:(e,t)=>Fx(e,t.value),number_format:jx(vi),bigint_format:jx(Sa),min_length:Lx,
max_length:Dx,length_equals:(e,t)=>Nx(e,t.length),min_size:Lx,max_size:Dx,size_equals:(e,t)=>Nx(e,t.size),string_format:(e,t)=>{Ux(e,t.format),t.pattern&&Mx(e,t.pattern),(t.format==="base64"||t.format===
"base64url")&&(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>Zx(e,t.mime)};oR={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},
iR=new Map([[Ql,Wv],[Ma,Kv]]),Bx=e=>iR.get(e)??e,qx=(e,t,n,r)=>{let o=n;o.type="string";let{minimum:i,maximum:s,format:a,patterns:u,contentEncoding:c,laxFormat:l}=Ue(e);if(typeof i=="number"&&(o.minLength=
i),typeof s=="number"&&(o.maxLength=s),a&&(o.format=oR[a]??a,o.format===""&&delete o.format,(a==="time"||l)&&delete o.format),c&&(o.contentEncoding=c),u&&u.size>0){let f=[...u].map(Bx);f.length===1?o.
pattern=f[0].source:f.length>1&&(o.allOf=[...f.map(d=>({...t.target==="draft-07"||t.target==="draft-04"||t.target==="openapi-3.0"?{type:"string"}:{},pattern:d.source}))])}},Vx=(e,t,n,r)=>{let o=n,{minimum:i,
maximum:s,multipleOf:a,exclusiveMaximum:u,exclusiveMinimum:c,isInt:l}=Ue(e);o.type=l?"integer":"number";let f=typeof c=="number"&&c>=(i??Number.NEGATIVE_INFINITY),d=typeof u=="number"&&u<=(s??Number.POSITIVE_INFINITY),
p=t.target==="draft-04"||t.target==="openapi-3.0";if(f?p?(o.minimum=c,o.exclusiveMinimum=!0):o.exclusiveMinimum=c:typeof i=="number"&&(o.minimum=i),d?p?(o.maximum=u,o.exclusiveMaximum=!0):o.exclusiveMaximum=
u:typeof s=="number"&&(o.maximum=s),a){let m=new Set;for(let O of a)Number.isFinite(O)&&O!==0?m.add(Math.abs(O)):Bt(e,t,o,r,`A multipleOf divisor of ${O} cannot be represented in JSON Schema`);let[y,...w]=m;
y!==void 0&&(o.multipleOf=y),w.length&&(o.allOf=[...o.allOf??[],...w.map(O=>({multipleOf:O}))])}},Hx=(e,t,n,r)=>{n.type="boolean"},Gx=(e,t,n,r)=>{Bt(e,t,n,r,"BigInt cannot be represented in JSON Schem\
a")},Jx=(e,t,n,r)=>{t.target==="openapi-3.0"?(n.type="string",n.nullable=!0,n.enum=[null]):n.type="null"},Wx=(e,t,n,r)=>{n.not={}},Kx=(e,t,n,r)=>{},Xx=(e,t,n,r)=>{},Yx=(e,t,n,r)=>{Bt(e,t,n,r,"Date can\
not be represented in JSON Schema")},Qx=(e,t,n,r)=>{let o=e._zod.def,i=ao(o.entries);if(i.length===0){n.not={};return}i.every(s=>typeof s=="number")&&(n.type="number"),i.every(s=>typeof s=="string")&&
(n.type="string"),n.enum=i},eb=(e,t,n,r)=>{let o=e._zod.def;if(o.values.length===0){n.not={};return}let i=[];for(let s of o.values)if(s===void 0){if(Bt(e,t,n,r,"Literal `undefined` cannot be represent\
ed in JSON Schema"))return}else if(typeof s=="bigint"){if(Bt(e,t,n,r,"BigInt literals cannot be represented in JSON Schema"))return;i.push(Number(s))}else i.push(s);if(i.length!==0)if(i.length===1){let s=i[0];
n.type=s===null?"null":typeof s,t.target==="draft-04"||t.target==="openapi-3.0"?n.enum=[s]:n.const=s}else i.every(s=>typeof s=="number")&&(n.type="number"),i.every(s=>typeof s=="string")&&(n.type="str\
ing"),i.every(s=>typeof s=="boolean")&&(n.type="boolean"),i.every(s=>s===null)&&(n.type="null"),n.enum=i},tb=(e,t,n,r)=>{Bt(e,t,n,r,"Custom types cannot be represented in JSON Schema")},nb=(e,t,n,r)=>{
Bt(e,t,n,r,"Transforms cannot be represented in JSON Schema")},rb=(e,t,n,r)=>{let o=n,i=e._zod.def,{minimum:s,maximum:a}=Ue(e);typeof s=="number"&&(o.minItems=s),typeof a=="number"&&(o.maxItems=a),o.type=
"array",o.items=Ae(i.element,t,{...r,path:[...r.path,"items"]})};ob=(e,t,n,r)=>{let o=n,i=e._zod.def,s=i.shape;if(Object.getOwnPropertySymbols(s).length&&Bt(e,t,o,r,"Symbol keys cannot be represented \
in JSON Schema"))return;o.type="object",o.properties={};for(let c in s)xt(o.properties,c,Ae(s[c],t,{...r,path:[...r.path,"properties",c]}));let u=[];for(let c of Object.keys(s)){let l=i.shape[c];(t.io===
"input"?Qa(l)===void 0:l._zod.optout===void 0)&&u.push(c)}u.length>0&&(o.required=u),i.catchall?._zod.def.type==="never"?o.additionalProperties=!1:i.catchall?i.catchall&&(o.additionalProperties=Ae(i.catchall,
t,{...r,path:[...r.path,"additionalProperties"]})):t.io==="output"&&(o.additionalProperties=!1)},ib=(e,t,n,r)=>{let o=e._zod.def,i=o.inclusive===!1,s=o.options.map((a,u)=>Ae(a,t,{...r,path:[...r.path,
i?"oneOf":"anyOf",u]}));i?n.oneOf=s:n.anyOf=s},sb=(e,t,n,r)=>{let o=e._zod.def,i=Ae(o.left,t,{...r,path:[...r.path,"allOf",0]}),s=Ae(o.right,t,{...r,path:[...r.path,"allOf",1]}),a=c=>"allOf"in c&&Object.
keys(c).length===1,u=[...a(i)?i.allOf:[i],...a(s)?s.allOf:[s]];n.allOf=u,t.intersections.push(u)};Tf=new WeakMap;ab=(e,t,n,r)=>{let o=n,i=e._zod.def;o.type="object";let s=i.keyType,a=Ue(s).patterns;if(i.
mode==="loose"&&a&&a.size>0){let l=Ae(i.valueType,t,{...r,path:[...r.path,"patternProperties","*"]});o.patternProperties={};for(let f of a)xt(o.patternProperties,Bx(f).source,l)}else{if(t.target==="dr\
aft-07"||t.target==="draft-2020-12"){o.propertyNames=Ae(i.keyType,t,{...r,path:[...r.path,"propertyNames"]});let l=Tf.get(t);l||(l=[],Tf.set(t,l),t.deferred.push(()=>sR(t))),l.push(e)}o.additionalProperties=
Ae(i.valueType,t,{...r,path:[...r.path,"additionalProperties"]})}let u=s._zod.values,c=t.io==="input"&&Qa(i.valueType)!==void 0;if(u&&!i.partial&&!c){let l=[...u].filter(f=>typeof f=="string"||typeof f==
"number");l.length>0&&(o.required=l.map(String))}},ub=(e,t,n,r)=>{let o=e._zod.def,i=Ae(o.innerType,t,r),s=t.seen.get(e);t.target==="openapi-3.0"?(s.ref=o.innerType,n.nullable=!0):n.anyOf=[i,{type:"nu\
ll"}]},cb=(e,t,n,r)=>{let o=e._zod.def;Ae(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType},If=Symbol();fb=(e,t,n,r)=>{let o=e._zod.def;Ae(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType;
let s=lb(o.defaultValue,e,t,n,r);s!==If&&(n.default=s)},pb=(e,t,n,r)=>{let o=e._zod.def;Ae(o.innerType,t,r);let i=t.seen.get(e);if(i.ref=o.innerType,t.io!=="input")return;let s=lb(o.defaultValue,e,t,n,
r);s!==If&&(n._prefault=s)},db=(e,t,n,r)=>{let o=e._zod.def;Ae(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType;let s;try{s=o.catchValue(void 0)}catch{Bt(e,t,n,r,"Dynamic catch values are not su\
pported in JSON Schema");return}n.default=s},mb=(e,t,n,r)=>{let o=e._zod.def,i=o.in._zod.traits.has("$ZodTransform"),s=t.io==="input"?i?o.out:o.in:o.out;Ae(s,t,r);let a=t.seen.get(e);a.ref=s},hb=(e,t,n,r)=>{
let o=e._zod.def;Ae(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType,n.readOnly=!0},Rf=(e,t,n,r)=>{let o=e._zod.def;Ae(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType}});var yb=N(()=>{});var Ot=N(()=>{pr();Pv();kv();of();Dw();Ca();Kl();ct();ki();lf();pf();Wl();Bw();zx();Ya();yb()});var Pf=N(()=>{Ot()});function eu(e,t,n){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){let r=n(this);return Object.defineProperty(this,t,{value:r,configurable:!0,writable:!0}),r},set(r){Object.defineProperty(
this,t,{value:r,configurable:!0,writable:!0})}})}var vb,mR,bt,Cf=N(()=>{Ot();Ot();ct();vb=new WeakSet([Object.prototype,Error.prototype]);mR=(e,t)=>{bv.init(e,t),e.name="ZodError";let n=Object.getPrototypeOf(
e);vb.has(n)||(vb.add(n),eu(n,"format",r=>o=>Ml(r,o)),eu(n,"flatten",r=>o=>Fl(r,o)),eu(n,"addIssue",r=>o=>{r.issues.push(o),r.message=JSON.stringify(r.issues,uo,2)}),eu(n,"addIssues",r=>o=>{r.issues.push(
...o),r.message=JSON.stringify(r.issues,uo,2)}),Object.defineProperty(n,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))},bt=$("ZodError",mR,void 0,{Parent:Error})});var _b,wb,xb,bb,kb,Sb,$b,Ab,Eb,zb,Ob,Tb,Nf=N(()=>{Ot();Cf();Ot();_b=Oa(bt),wb=Ta(bt),xb=Ia(bt),bb=Ra(bt),kb=$v(bt),Sb=Av(bt),$b=Ev(bt),Ab=zv(bt),Eb=Ov(bt),zb=Tv(bt),Ob=Iv(bt),Tb=Rv(bt)});function gR(){lt.localeError||ft(jw())}function nu(){lt.memoizer||ft({memoizer:cf()})}function h(e){return qw(Df,e)}function Db(e){return df(Lb,e)}function ne(e){return dx(ru,e)}function Ib(e){return hx(
CR,e)}function ce(e){return gx(jf,e)}function Fb(e){return _x(NR,e)}function Mb(){return wx(LR)}function ve(){return xx(DR)}function FR(e){return bx(jR,e)}function G(e,t){return Sx(MR,e,t)}function P(e,t){
let n={type:"object",shape:e??{},...V.normalizeParams(t)};return new Ub(n)}function Ne(e,t){return new Ub({type:"object",shape:e,catchall:ve(),...V.normalizeParams(t)})}function me(e,t){return new Bb(
{type:"union",options:e,...V.normalizeParams(t)})}function Ff(e,t,n){return new ZR({type:"union",options:t,discriminator:e,...V.normalizeParams(n)})}function ou(e,t){return new UR({type:"intersection",
left:e,right:t})}function Be(e,t,n){return!t||!t._zod?new Rb({type:"record",keyType:h(),valueType:e,...V.normalizeParams(t)}):new Rb({type:"record",keyType:e,valueType:t,...V.normalizeParams(n)})}function pt(e,t){
let n=Array.isArray(e)?Object.fromEntries(e.map(r=>[r,r])):e;return new Lf({type:"enum",entries:n,...V.normalizeParams(t)})}function F(e,t){return new BR({type:"literal",values:Array.isArray(e)?e:[e],
...V.normalizeParams(t)})}function qb(e){return new qR({type:"transform",transform:e})}function _e(e){return new Vb({type:"optional",innerType:e})}function VR(e){return new Hb({type:"optional",innerType:e})}
function Pb(e){return new HR({type:"nullable",innerType:e})}function JR(e,t){return new GR({type:"default",innerType:e,get defaultValue(){return typeof t=="function"?t():V.shallowClone(t)}})}function KR(e,t){
return new WR({type:"prefault",innerType:e,get defaultValue(){return typeof t=="function"?t():V.shallowClone(t)}})}function XR(e,t){return new Gb({type:"nonoptional",innerType:e,...V.normalizeParams(t)})}
function QR(e,t){return new YR({type:"catch",innerType:e,catchValue:typeof t=="function"?t:V.constantCatch(t)})}function Cb(e,t){return new Jb({type:"pipe",in:e,out:t})}function n1(e){return new t1({type:"\
readonly",innerType:e})}function Kb(e,t){return $x(Wb,e??(()=>!0),t)}function r1(e,t={}){return Ax(Wb,e,t)}function o1(e,t){return Ex(e,t)}function Mf(e,t){return new e1({type:"pipe",in:qb(e),out:t})}
var ue,Nb,Df,xe,Ti,Ii,Ri,Pi,yR,vR,tu,Lb,_R,wR,xR,bR,kR,SR,$R,AR,ER,zR,OR,TR,IR,RR,PR,ru,CR,jf,jb,NR,LR,DR,jR,Zb,MR,Ub,Bb,ZR,UR,Rb,Lf,BR,qR,Vb,Hb,HR,GR,WR,Gb,YR,Jb,e1,t1,Wb,Ci=N(()=>{Ot();Ot();gb();Ya();
Fw();Pf();Nf();ue=$("ZodType",(e,t)=>(gR(),ae.init(e,t),e.def=t,e.type=t.type,e),{check(...e){let t=this.def;return this.clone(V.mergeDefs(t,{checks:[...t.checks??[],...e.map(n=>typeof n=="function"?{
_zod:{check:n,def:{check:"custom"},onattach:[]}}:n)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,t){return et(this,e,t)},brand(){return this},register(e,t){return e.add(this,t),this},refine(e,t){
return this.check(r1(e,t))},superRefine(e,t){return this.check(o1(e,t))},overwrite(e){return this.check(Pn(e))},optional(){return _e(this)},exactOptional(){return VR(this)},nullable(){return Pb(this)},
nullish(){return _e(Pb(this))},nonoptional(e){return XR(this,e)},array(){return G(this)},or(e){return me([this,e])},and(e){return ou(this,e)},transform(e){return Cb(this,qb(e))},default(e){return JR(this,
e)},prefault(e){return KR(this,e)},catch(e){return QR(this,e)},pipe(e){return Cb(this,e)},readonly(){return n1(this)},describe(e){let t=this.clone();return Rn.add(t,{description:e}),t},meta(...e){if(e.
length===0)return Rn.get(this);let t=this.clone();return Rn.add(t,e[0]),t},isOptional(){return this.safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(e,...t){return t.
length===0?e(this):e(this,...t)},get"~standard"(){return V.hide(this,"~standard",{...Yl(this),jsonSchema:{input:Oi(this,"input"),output:Oi(this,"output")}})},set"~standard"(e){V.own(this,"~standard",e)},
parse:function e(t,n){return _b(this,t,n,{callee:e})},parseAsync:async function e(t,n){return await wb(this,t,n,{callee:e})},safeParse(e,t){return xb(this,e,t)},async safeParseAsync(e,t){return bb(this,
e,t)},get spa(){return this?.safeParseAsync},set spa(e){V.own(this,"spa",e)},validate(e,t){return Zl(this,e,t)},validateAsync(e,t){return Ul(this,e,t)},encode:function e(t,n){return kb(this,t,n,{callee:e})},
decode:function e(t,n){return Sb(this,t,n,{callee:e})},encodeAsync:async function e(t,n){return await $b(this,t,n,{callee:e})},decodeAsync:async function e(t,n){return await Ab(this,t,n,{callee:e})},safeEncode(e,t){
return Eb(this,e,t)},safeDecode(e,t){return zb(this,e,t)},async safeEncodeAsync(e,t){return Ob(this,e,t)},async safeDecodeAsync(e,t){return Tb(this,e,t)},toJSONSchema(e){return Cx(this,{})(e)},get description(){
return Rn.get(this)?.description},get _def(){return this._zod.def}}),Nb=$("_ZodString",(e,t)=>{Fa.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>qx(e,n,r,o)},V.derived({format:e=>Ue(e).format??
null,minLength:e=>Ue(e).minimum??null,maxLength:e=>Ue(e).maximum??null},{regex(...e){return this.check(mf(...e))},includes(...e){return this.check(yf(...e))},startsWith(...e){return this.check(vf(...e))},
endsWith(...e){return this.check(_f(...e))},min(...e){return this.check(yo(...e))},max(...e){return this.check(Ka(...e))},length(...e){return this.check(Xa(...e))},nonempty(...e){return this.check(yo(
1,...e))},lowercase(e){return this.check(hf(e))},uppercase(e){return this.check(gf(e))},trim(){return this.check(xf())},normalize(...e){return this.check(wf(...e))},toLowerCase(){return this.check(bf())},
toUpperCase(){return this.check(kf())},slugify(){return this.check(Sf())}})),Df=$("ZodString",(e,t)=>{Fa.init(e,t),Nb.init(e,t)},{email(e){return this.check(Hw(yR,e))},url(e){return this.check(df(Lb,e))},
jwt(e){return this.check(px(PR,e))},emoji(e){return this.check(Yw(_R,e))},guid(e){return this.check(Gw(vR,e))},uuid(e){return this.check(Jw(tu,e))},uuidv4(e){return this.check(Ww(tu,e))},uuidv6(e){return this.
check(Kw(tu,e))},uuidv7(e){return this.check(Xw(tu,e))},nanoid(e){return this.check(Qw(wR,e))},cuid(e){return this.check(ex(xR,e))},cuid2(e){return this.check(tx(bR,e))},ulid(e){return this.check(nx(kR,
e))},base64(e){return this.check(cx(TR,e))},base64url(e){return this.check(lx(IR,e))},xid(e){return this.check(rx(SR,e))},ksuid(e){return this.check(ox($R,e))},ipv4(e){return this.check(ix(AR,e))},ipv6(e){
return this.check(sx(ER,e))},cidrv4(e){return this.check(ax(zR,e))},cidrv6(e){return this.check(ux(OR,e))},e164(e){return this.check(fx(RR,e))},datetime(e){return this.check(Ha(Ti,e))},date(e){return this.
check(Ga(Ii,e))},time(e){return this.check(Ja(Ri,e))},duration(e){return this.check(Wa(Pi,e))}});xe=$("ZodStringFormat",(e,t)=>{de.init(e,t),Nb.init(e,t)}),Ti=$("ZodISODateTime",(e,t)=>{G_.init(e,t),xe.
init(e,t)}),Ii=$("ZodISODate",(e,t)=>{J_.init(e,t),xe.init(e,t)}),Ri=$("ZodISOTime",(e,t)=>{W_.init(e,t),xe.init(e,t)}),Pi=$("ZodISODuration",(e,t)=>{K_.init(e,t),xe.init(e,t)}),yR=$("ZodEmail",(e,t)=>{
L_.init(e,t),xe.init(e,t)}),vR=$("ZodGUID",(e,t)=>{C_.init(e,t),xe.init(e,t)}),tu=$("ZodUUID",(e,t)=>{N_.init(e,t),xe.init(e,t)}),Lb=$("ZodURL",(e,t)=>{F_.init(e,t),xe.init(e,t)});_R=$("ZodEmoji",(e,t)=>{
M_.init(e,t),xe.init(e,t)}),wR=$("ZodNanoID",(e,t)=>{Z_.init(e,t),xe.init(e,t)}),xR=$("ZodCUID",(e,t)=>{U_.init(e,t),xe.init(e,t)}),bR=$("ZodCUID2",(e,t)=>{B_.init(e,t),xe.init(e,t)}),kR=$("ZodULID",(e,t)=>{
q_.init(e,t),xe.init(e,t)}),SR=$("ZodXID",(e,t)=>{V_.init(e,t),xe.init(e,t)}),$R=$("ZodKSUID",(e,t)=>{H_.init(e,t),xe.init(e,t)}),AR=$("ZodIPv4",(e,t)=>{X_.init(e,t),xe.init(e,t)}),ER=$("ZodIPv6",(e,t)=>{
Q_.init(e,t),xe.init(e,t)}),zR=$("ZodCIDRv4",(e,t)=>{ew.init(e,t),xe.init(e,t)}),OR=$("ZodCIDRv6",(e,t)=>{tw.init(e,t),xe.init(e,t)}),TR=$("ZodBase64",(e,t)=>{rw.init(e,t),xe.init(e,t)}),IR=$("ZodBase\
64URL",(e,t)=>{ow.init(e,t),xe.init(e,t)}),RR=$("ZodE164",(e,t)=>{iw.init(e,t),xe.init(e,t)}),PR=$("ZodJWT",(e,t)=>{sw.init(e,t),xe.init(e,t)}),ru=$("ZodNumber",(e,t)=>{ef.init(e,t),ue.init(e,t),e._zod.
processJSONSchema=(n,r,o)=>Vx(e,n,r,o),e.isFinite=!0},V.derived({minValue:e=>{let{minimum:t,exclusiveMinimum:n}=Ue(e);return Math.max(t??Number.NEGATIVE_INFINITY,n??Number.NEGATIVE_INFINITY)},maxValue:e=>{
let{maximum:t,exclusiveMaximum:n}=Ue(e);return Math.min(t??Number.POSITIVE_INFINITY,n??Number.POSITIVE_INFINITY)},isInt:e=>{let{isInt:t,multipleOf:n}=Ue(e);return!!t||!!n?.some(Number.isSafeInteger)},
format:e=>Ue(e).format??null},{gt(e,t){return this.check(go(e,t))},gte(e,t){return this.check(mn(e,t))},min(e,t){return this.check(mn(e,t))},lt(e,t){return this.check(ho(e,t))},lte(e,t){return this.check(
dn(e,t))},max(e,t){return this.check(dn(e,t))},int(e){return this.check(Ib(e))},safe(e){return this.check(Ib(e))},positive(e){return this.check(go(0,e))},nonnegative(e){return this.check(mn(0,e))},negative(e){
return this.check(ho(0,e))},nonpositive(e){return this.check(dn(0,e))},multipleOf(e,t){return this.check(Ei(e,t))},step(e,t){return this.check(Ei(e,t))},finite(){return this}}));CR=$("ZodNumberFormat",
(e,t)=>{aw.init(e,t),ru.init(e,t)});jf=$("ZodBoolean",(e,t)=>{uw.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Hx(e,n,r,o)});jb=$("ZodBigInt",(e,t)=>{cw.init(e,t),ue.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>Gx(e,n,r,o)},V.derived({minValue:e=>Ue(e).minimum??null,maxValue:e=>Ue(e).maximum??null,format:e=>Ue(e).format??null},{gte(e,t){return this.check(mn(e,t))},min(e,t){return this.check(mn(e,t))},
gt(e,t){return this.check(go(e,t))},lt(e,t){return this.check(ho(e,t))},lte(e,t){return this.check(dn(e,t))},max(e,t){return this.check(dn(e,t))},positive(e){return this.check(go(BigInt(0),e))},negative(e){
return this.check(ho(BigInt(0),e))},nonpositive(e){return this.check(dn(BigInt(0),e))},nonnegative(e){return this.check(mn(BigInt(0),e))},multipleOf(e,t){return this.check(Ei(e,t))}})),NR=$("ZodNull",
(e,t)=>{lw.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Jx(e,n,r,o)});LR=$("ZodAny",(e,t)=>{fw.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Kx(e,n,r,o)});DR=$("ZodUnknown",(e,t)=>{
pw.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Xx(e,n,r,o)});jR=$("ZodNever",(e,t)=>{dw.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Wx(e,n,r,o)});Zb=$("ZodDate",(e,t)=>{mw.init(
e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Yx(e,n,r,o),e.min=(n,r)=>e.check(mn(n,r)),e.max=(n,r)=>e.check(dn(n,r))},V.derived({minDate:e=>{let{minimum:t}=Ue(e);return t?new Date(t):null},maxDate:e=>{
let{maximum:t}=Ue(e);return t?new Date(t):null}},{})),MR=$("ZodArray",(e,t)=>{nu(),hw.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>rb(e,n,r,o),e.element=t.element},{min(e,t){return this.check(
yo(e,t))},nonempty(e){return this.check(yo(1,e))},max(e,t){return this.check(Ka(e,t))},length(e,t){return this.check(Xa(e,t))},unwrap(){return this.element}});Ub=$("ZodObject",(e,t)=>{nu(),vw.init(e,t),
ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>ob(e,n,r,o),V.installLazyProp(e,"shape",n=>n._zod.def.shape,!1)},{keyof(){return pt(Object.keys(this._zod.def.shape))},catchall(e){return this.clone(V.mergeDefs(
this._zod.def,{catchall:e}))},passthrough(){return this.clone(V.mergeDefs(this._zod.def,{catchall:ve()}))},loose(){return this.clone(V.mergeDefs(this._zod.def,{catchall:ve()}))},strict(){return this.clone(
V.mergeDefs(this._zod.def,{catchall:FR()}))},strip(){return this.clone(V.mergeDefs(this._zod.def,{catchall:void 0}))},extend(e){return V.extend(this,e)},safeExtend(e){return V.safeExtend(this,e)},merge(e){
return V.merge(this,e)},pick(e){return V.pick(this,e)},omit(e){return V.omit(this,e)},partial(...e){return V.partial(Vb,this,e[0])},exactPartial(...e){return V.partial(Hb,this,e[0],"exactPartial")},required(...e){
return V.required(Gb,this,e[0])}});Bb=$("ZodUnion",(e,t)=>{tf.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>ib(e,n,r,o),e.options=t.options});ZR=$("ZodDiscriminatedUnion",(e,t)=>{Bb.init(e,
t),_w.init(e,t)});UR=$("ZodIntersection",(e,t)=>{ww.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>sb(e,n,r,o)});Rb=$("ZodRecord",(e,t)=>{nu(),xw.init(e,t),ue.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>ab(e,n,r,o),e.keyType=t.keyType,e.valueType=t.valueType});Lf=$("ZodEnum",(e,t)=>{bw.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(r,o,i)=>Qx(e,r,o,i),e.enum=t.entries,e.options=[...e._zod.
values];let n=new Set(Object.keys(t.entries));e.extract=(r,o)=>{let i={};for(let s of r)if(n.has(s))i[s]=t.entries[s];else throw new Error(`Key ${s} not found in enum`);return new Lf({...t,checks:[],...V.
normalizeParams(o),entries:i})},e.exclude=(r,o)=>{let i={...t.entries};for(let s of r)if(n.has(s))delete i[s];else throw new Error(`Key ${s} not found in enum`);return new Lf({...t,checks:[],...V.normalizeParams(
o),entries:i})}});BR=$("ZodLiteral",(e,t)=>{kw.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>eb(e,n,r,o),e.values=new Set(t.values),Object.defineProperty(e,"value",{get(){if(t.values.length>
1)throw new Error("This schema contains multiple valid literal values. Use `.values` instead.");return t.values[0]}})});qR=$("ZodTransform",(e,t)=>{nu(),Sw.init(e,t),ue.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>nb(e,n,r,o),e._zod.parse=(n,r)=>{if(r.direction==="backward")throw new po(e.constructor.name);n.addIssue=i=>{if(typeof i=="string")n.issues.push(V.issue(i,n.value,t));else{let s=i;s.fatal&&(s.
continue=!1),s.code??(s.code="custom"),"input"in s||(s.input=n.value),s.inst??(s.inst=e),n.issues.push(V.issue(s))}};let o=t.transform(n.value,n);return o instanceof Promise?o.then(i=>(n.value=i,n)):(n.
value=o,n)}});Vb=$("ZodOptional",(e,t)=>{nf.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Rf(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});Hb=$("ZodExactOptional",(e,t)=>{$w.init(e,t),ue.init(
e,t),e._zod.processJSONSchema=(n,r,o)=>Rf(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});HR=$("ZodNullable",(e,t)=>{Aw.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>ub(e,n,r,o),e.unwrap=()=>e.
_zod.def.innerType});GR=$("ZodDefault",(e,t)=>{Ew.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>fb(e,n,r,o),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap});WR=$("ZodPrefault",(e,t)=>{
zw.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>pb(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});Gb=$("ZodNonOptional",(e,t)=>{Ow.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>cb(
e,n,r,o),e.unwrap=()=>e._zod.def.innerType});YR=$("ZodCatch",(e,t)=>{Tw.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>db(e,n,r,o),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap});
Jb=$("ZodPipe",(e,t)=>{rf.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>mb(e,n,r,o),e.in=t.in,e.out=t.out});e1=$("ZodPreprocess",(e,t)=>{Jb.init(e,t),Iw.init(e,t)}),t1=$("ZodReadonly",(e,t)=>{
Rw.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>hb(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});Wb=$("ZodCustom",(e,t)=>{Pw.init(e,t),ue.init(e,t),e._zod.processJSONSchema=(n,r,o)=>tb(e,n,
r,o)})});var Yb,Xb,Qb=N(()=>{Yb={invalid_type:"invalid_type",too_big:"too_big",too_small:"too_small",invalid_format:"invalid_format",not_multiple_of:"not_multiple_of",unrecognized_keys:"unrecognized_keys",invalid_union:"\
invalid_union",invalid_key:"invalid_key",invalid_element:"invalid_element",invalid_value:"invalid_value",custom:"custom"};Xb||(Xb={})});var iu={};Ar(iu,{ZodISODate:()=>Ii,ZodISODateTime:()=>Ti,ZodISODuration:()=>Pi,ZodISOTime:()=>Ri,date:()=>a1,datetime:()=>s1,duration:()=>c1,time:()=>u1});function s1(e){return Ha(Ti,e)}function a1(e){
return Ga(Ii,e)}function u1(e){return Ja(Ri,e)}function c1(e){return Wa(Pi,e)}var e0=N(()=>{Ot();Ci();Ci()});var su={};Ar(su,{bigint:()=>d1,boolean:()=>p1,date:()=>m1,number:()=>f1,string:()=>l1});function l1(e){return Vw(Df,e)}function f1(e){return mx(ru,e)}function p1(e){return yx(jf,e)}function d1(e){return vx(
jb,e)}function m1(e){return kx(Zb,e)}var t0=N(()=>{Ot();Ci()});var n0=N(()=>{Ot();Ci();Pf();Cf();Nf();Qb();Ot();lf();e0();t0()});var r0=N(()=>{n0()});var Zf=N(()=>{r0()});function Uf(e){let t=0,n;function r(){let o=e._zod.def,i=o.type==="array"?o.element:o.valueType,s=et(i);return s._zod.run=(a,u)=>{if(t>=i0)return a;let c=i._zod.run(a,u);return t+=c.issues.length,c},et(
e,{...o,[o.type==="array"?"element":"valueType"]:s})}return e._zod.run=(o,i)=>{let s=t;t=0;try{let a=(n??(n=r()))._zod.run(o,i);if(t>=i0){a.issues.length===0&&a.issues.push({code:"custom",input:o.value});
for(let u of a.issues)Object.assign(u,{continue:!1})}return a}finally{t=s}},e}function ie(e){return Uf(G(e))}function Xt(e){return Uf(Be(h(),e))}var i0,Bf,h1,uu,Le,a0,u0,gU,g1,y1,qf,kt,cu,qe,Tt,It,Ve,
lu,c0,l0,v1,Vf,f0,s0,p0,fu,yU,d0,_1,m0,w1,Ni,xo,h0,x1,b1,k1,S1,$1,A1,E1,z1,O1,g0,y0,v0,T1,I1,_0,R1,Li,Di,P1,ji,w0,C1,x0,b0,k0,S0,vU,$0,A0,E0,_U,z0,O0,Hf,T0,Fi,bo,I0,N1,L1,D1,j1,F1,Gf,M1,Z1,U1,B1,q1,V1,
H1,G1,J1,W1,K1,X1,Y1,Q1,eP,tP,Jf,Wf,Kf,nP,rP,oP,Xf,iP,sP,aP,uP,cP,R0,lP,fP,P0,wU,pP,dP,mP,xU,C0,hP,gP,yP,vP,_P,wP,xP,bP,kP,au,SP,$P,AP,EP,zP,OP,TP,IP,RP,PP,CP,NP,LP,DP,jP,FP,MP,ZP,UP,BP,qP,VP,HP,GP,JP,
WP,KP,XP,YP,QP,eC,tC,nC,bU,kU,SU,$U,AU,EU,Yf=N(()=>{Zf();i0=10;Bf="2025-11-25",h1="io.modelcontextprotocol/related-task",uu="2.0",Le=Kb(e=>e!==null&&(typeof e=="object"||typeof e=="function")),a0=me([
h(),ne().int()]),u0=h(),gU=Ne({ttl:ne().optional(),pollInterval:ne().optional()}),g1=P({ttl:ne().optional()}),y1=P({taskId:h()}),qf=Ne({progressToken:a0.optional(),[h1]:y1.optional()}),kt=P({_meta:qf.
optional()}),cu=kt.extend({task:g1.optional()}),qe=P({method:h(),params:kt.loose().optional()}),Tt=P({_meta:qf.optional()}),It=P({method:h(),params:Tt.loose().optional()}),Ve=Ne({_meta:qf.optional()}),
lu=me([h(),ne().int()]),c0=P({jsonrpc:F(uu),id:lu,...qe.shape}).strict(),l0=e=>c0.safeParse(e).success,v1=P({jsonrpc:F(uu),...It.shape}).strict(),Vf=P({jsonrpc:F(uu),id:lu,result:Ve}).strict(),f0=e=>Vf.
safeParse(e).success;(function(e){e[e.ConnectionClosed=-32e3]="ConnectionClosed",e[e.RequestTimeout=-32001]="RequestTimeout",e[e.ParseError=-32700]="ParseError",e[e.InvalidRequest=-32600]="InvalidRequ\
est",e[e.MethodNotFound=-32601]="MethodNotFound",e[e.InvalidParams=-32602]="InvalidParams",e[e.InternalError=-32603]="InternalError",e[e.UrlElicitationRequired=-32042]="UrlElicitationRequired"})(s0||(s0=
{}));p0=P({jsonrpc:F(uu),id:lu.optional(),error:P({code:ne().int(),message:h(),data:ve().optional()})}).strict(),fu=me([c0,v1,Vf,p0]),yU=me([Vf,p0]),d0=Ve.strict(),_1=Tt.extend({requestId:lu.optional(),
reason:h().optional()}),m0=It.extend({method:F("notifications/cancelled"),params:_1}),w1=P({src:h(),mimeType:h().optional(),sizes:ie(h()).optional(),theme:pt(["light","dark"]).optional()}),Ni=P({icons:ie(
w1).optional()}),xo=P({name:h(),title:h().optional()}),h0=xo.extend({...xo.shape,...Ni.shape,version:h(),websiteUrl:h().optional(),description:h().optional()}),x1=ou(P({applyDefaults:ce().optional()}),
Be(h(),ve())),b1=Mf(e=>e&&typeof e=="object"&&!Array.isArray(e)&&Object.keys(e).length===0?{form:{}}:e,ou(P({form:x1.optional(),url:Le.optional()}),Be(h(),ve()).overwrite(({form:e,...t})=>t).optional())),
k1=Ne({list:Le.optional(),cancel:Le.optional(),requests:Ne({sampling:Ne({createMessage:Le.optional()}).optional(),elicitation:Ne({create:Le.optional()}).optional()}).optional()}),S1=Ne({list:Le.optional(),
cancel:Le.optional(),requests:Ne({tools:Ne({call:Le.optional()}).optional()}).optional()}),$1=P({experimental:Xt(Le).optional(),sampling:P({context:Le.optional(),tools:Le.optional()}).optional(),elicitation:b1.
optional(),roots:P({listChanged:ce().optional()}).optional(),tasks:k1.optional(),extensions:Xt(Le).optional()}),A1=kt.extend({protocolVersion:h(),capabilities:$1,clientInfo:h0}),E1=qe.extend({method:F(
"initialize"),params:A1}),z1=P({experimental:Xt(Le).optional(),logging:Le.optional(),completions:Le.optional(),prompts:P({listChanged:ce().optional()}).optional(),resources:P({subscribe:ce().optional(),
listChanged:ce().optional()}).optional(),tools:P({listChanged:ce().optional()}).optional(),tasks:S1.optional(),extensions:Xt(Le).optional()}),O1=Ve.extend({protocolVersion:h(),capabilities:z1,serverInfo:h0,
instructions:h().optional()}),g0=It.extend({method:F("notifications/initialized"),params:Tt.optional()}),y0=e=>g0.safeParse(e).success,v0=qe.extend({method:F("ping"),params:kt.optional()}),T1=P({progress:ne(),
total:_e(ne()),message:_e(h())}),I1=P({...Tt.shape,...T1.shape,progressToken:a0}),_0=It.extend({method:F("notifications/progress"),params:I1}),R1=kt.extend({cursor:u0.optional()}),Li=qe.extend({params:R1.
optional()}),Di=Ve.extend({nextCursor:u0.optional()}),P1=pt(["working","input_required","completed","failed","cancelled"]),ji=P({taskId:h(),status:P1,ttl:me([ne(),Fb()]),createdAt:h(),lastUpdatedAt:h(),
pollInterval:_e(ne()),statusMessage:_e(h())}),w0=Ve.extend({task:ji}),C1=Tt.merge(ji),x0=It.extend({method:F("notifications/tasks/status"),params:C1}),b0=qe.extend({method:F("tasks/get"),params:kt.extend(
{taskId:h()})}),k0=Ve.merge(ji),S0=qe.extend({method:F("tasks/result"),params:kt.extend({taskId:h()})}),vU=Ve.loose(),$0=Li.extend({method:F("tasks/list")}),A0=Di.extend({tasks:ie(ji)}),E0=qe.extend({
method:F("tasks/cancel"),params:kt.extend({taskId:h()})}),_U=Ve.merge(ji),z0=P({uri:h(),mimeType:_e(h()),_meta:Be(h(),ve()).optional()}),O0=z0.extend({text:h()}),Hf=h().refine(e=>{try{return atob(e),!0}catch{
return!1}},{message:"Invalid Base64 string"}),T0=z0.extend({blob:Hf}),Fi=pt(["user","assistant"]),bo=P({audience:ie(Fi).optional(),priority:ne().min(0).max(1).optional(),lastModified:iu.datetime({offset:!0}).
optional()}),I0=P({...xo.shape,...Ni.shape,uri:h(),description:_e(h()),mimeType:_e(h()),size:_e(ne()),annotations:bo.optional(),_meta:_e(Ne({}))}),N1=P({...xo.shape,...Ni.shape,uriTemplate:h(),description:_e(
h()),mimeType:_e(h()),annotations:bo.optional(),_meta:_e(Ne({}))}),L1=Li.extend({method:F("resources/list")}),D1=Di.extend({resources:ie(I0)}),j1=Li.extend({method:F("resources/templates/list")}),F1=Di.
extend({resourceTemplates:ie(N1)}),Gf=kt.extend({uri:h()}),M1=Gf,Z1=qe.extend({method:F("resources/read"),params:M1}),U1=Ve.extend({contents:ie(me([O0,T0]))}),B1=It.extend({method:F("notifications/res\
ources/list_changed"),params:Tt.optional()}),q1=Gf,V1=qe.extend({method:F("resources/subscribe"),params:q1}),H1=Gf,G1=qe.extend({method:F("resources/unsubscribe"),params:H1}),J1=Tt.extend({uri:h()}),W1=
It.extend({method:F("notifications/resources/updated"),params:J1}),K1=P({name:h(),description:_e(h()),required:_e(ce())}),X1=P({...xo.shape,...Ni.shape,description:_e(h()),arguments:_e(ie(K1)),_meta:_e(
Ne({}))}),Y1=Li.extend({method:F("prompts/list")}),Q1=Di.extend({prompts:ie(X1)}),eP=kt.extend({name:h(),arguments:Xt(h()).optional()}),tP=qe.extend({method:F("prompts/get"),params:eP}),Jf=P({type:F("\
text"),text:h(),annotations:bo.optional(),_meta:Be(h(),ve()).optional()}),Wf=P({type:F("image"),data:Hf,mimeType:h(),annotations:bo.optional(),_meta:Be(h(),ve()).optional()}),Kf=P({type:F("audio"),data:Hf,
mimeType:h(),annotations:bo.optional(),_meta:Be(h(),ve()).optional()}),nP=P({type:F("tool_use"),name:h(),id:h(),input:Be(h(),ve()),_meta:Be(h(),ve()).optional()}),rP=P({type:F("resource"),resource:me(
[O0,T0]),annotations:bo.optional(),_meta:Be(h(),ve()).optional()}),oP=I0.extend({type:F("resource_link")}),Xf=me([Jf,Wf,Kf,oP,rP]),iP=P({role:Fi,content:Xf}),sP=Ve.extend({description:h().optional(),messages:ie(
iP)}),aP=It.extend({method:F("notifications/prompts/list_changed"),params:Tt.optional()}),uP=P({title:h().optional(),readOnlyHint:ce().optional(),destructiveHint:ce().optional(),idempotentHint:ce().optional(),
openWorldHint:ce().optional()}),cP=P({taskSupport:pt(["required","optional","forbidden"]).optional()}),R0=P({...xo.shape,...Ni.shape,description:h().optional(),inputSchema:P({type:F("object"),properties:Xt(
Le).optional(),required:ie(h()).optional()}).catchall(ve()),outputSchema:P({type:F("object"),properties:Xt(Le).optional(),required:ie(h()).optional()}).catchall(ve()).optional(),annotations:uP.optional(),
execution:cP.optional(),_meta:Be(h(),ve()).optional()}),lP=Li.extend({method:F("tools/list")}),fP=Di.extend({tools:ie(R0)}),P0=Ve.extend({content:ie(Xf).default([]),structuredContent:Be(h(),ve()).optional(),
isError:ce().optional()}),wU=P0.or(Ve.extend({toolResult:ve()})),pP=cu.extend({name:h(),arguments:Be(h(),ve()).optional()}),dP=qe.extend({method:F("tools/call"),params:pP}),mP=It.extend({method:F("not\
ifications/tools/list_changed"),params:Tt.optional()}),xU=P({autoRefresh:ce().default(!0),debounceMs:ne().int().nonnegative().default(300)}),C0=pt(["debug","info","notice","warning","error","critical",
"alert","emergency"]),hP=kt.extend({level:C0}),gP=qe.extend({method:F("logging/setLevel"),params:hP}),yP=Tt.extend({level:C0,logger:h().optional(),data:ve()}),vP=It.extend({method:F("notifications/mes\
sage"),params:yP}),_P=P({name:h().optional()}),wP=P({hints:ie(_P).optional(),costPriority:ne().min(0).max(1).optional(),speedPriority:ne().min(0).max(1).optional(),intelligencePriority:ne().min(0).max(
1).optional()}),xP=P({mode:pt(["auto","required","none"]).optional()}),bP=P({type:F("tool_result"),toolUseId:h().describe("The unique identifier for the corresponding tool call."),content:ie(Xf).default(
[]),structuredContent:P({}).loose().optional(),isError:ce().optional(),_meta:Be(h(),ve()).optional()}),kP=Ff("type",[Jf,Wf,Kf]),au=Ff("type",[Jf,Wf,Kf,nP,bP]),SP=P({role:Fi,content:me([au,ie(au)]),_meta:Be(
h(),ve()).optional()}),$P=cu.extend({messages:ie(SP),modelPreferences:wP.optional(),systemPrompt:h().optional(),includeContext:pt(["none","thisServer","allServers"]).optional(),temperature:ne().optional(),
maxTokens:ne().int(),stopSequences:ie(h()).optional(),metadata:Le.optional(),tools:ie(R0).optional(),toolChoice:xP.optional()}),AP=qe.extend({method:F("sampling/createMessage"),params:$P}),EP=Ve.extend(
{model:h(),stopReason:_e(pt(["endTurn","stopSequence","maxTokens"]).or(h())),role:Fi,content:kP}),zP=Ve.extend({model:h(),stopReason:_e(pt(["endTurn","stopSequence","maxTokens","toolUse"]).or(h())),role:Fi,
content:me([au,ie(au)])}),OP=P({type:F("boolean"),title:h().optional(),description:h().optional(),default:ce().optional()}),TP=P({type:F("string"),title:h().optional(),description:h().optional(),minLength:ne().
optional(),maxLength:ne().optional(),format:pt(["email","uri","date","date-time"]).optional(),default:h().optional()}),IP=P({type:pt(["number","integer"]),title:h().optional(),description:h().optional(),
minimum:ne().optional(),maximum:ne().optional(),default:ne().optional()}),RP=P({type:F("string"),title:h().optional(),description:h().optional(),enum:ie(h()),default:h().optional()}),PP=P({type:F("str\
ing"),title:h().optional(),description:h().optional(),oneOf:ie(P({const:h(),title:h()})),default:h().optional()}),CP=P({type:F("string"),title:h().optional(),description:h().optional(),enum:ie(h()),enumNames:ie(
h()).optional(),default:h().optional()}),NP=me([RP,PP]),LP=P({type:F("array"),title:h().optional(),description:h().optional(),minItems:ne().optional(),maxItems:ne().optional(),items:P({type:F("string"),
enum:ie(h())}),default:ie(h()).optional()}),DP=P({type:F("array"),title:h().optional(),description:h().optional(),minItems:ne().optional(),maxItems:ne().optional(),items:P({anyOf:ie(P({const:h(),title:h()}))}),
default:ie(h()).optional()}),jP=me([LP,DP]),FP=me([CP,NP,jP]),MP=me([FP,OP,TP,IP]),ZP=cu.extend({mode:F("form").optional(),message:h(),requestedSchema:P({type:F("object"),properties:Xt(MP),required:ie(
h()).optional()})}),UP=cu.extend({mode:F("url"),message:h(),elicitationId:h(),url:h().url()}),BP=me([ZP,UP]),qP=qe.extend({method:F("elicitation/create"),params:BP}),VP=Tt.extend({elicitationId:h()}),
HP=It.extend({method:F("notifications/elicitation/complete"),params:VP}),GP=Ve.extend({action:pt(["accept","decline","cancel"]),content:Mf(e=>e===null?void 0:e,Xt(me([h(),ne(),ce(),ie(h())])).optional())}),
JP=P({type:F("ref/resource"),uri:h()}),WP=P({type:F("ref/prompt"),name:h()}),KP=kt.extend({ref:me([WP,JP]),argument:P({name:h(),value:h()}),context:P({arguments:Xt(h()).optional()}).optional()}),XP=qe.
extend({method:F("completion/complete"),params:KP}),YP=Ve.extend({completion:Ne({values:Uf(G(h()).max(100)),total:_e(ne().int()),hasMore:_e(ce())})}),QP=P({uri:h().startsWith("file://"),name:h().optional(),
_meta:Be(h(),ve()).optional()}),eC=qe.extend({method:F("roots/list"),params:kt.optional()}),tC=Ve.extend({roots:ie(QP)}),nC=It.extend({method:F("notifications/roots/list_changed"),params:Tt.optional()}),
bU=me([v0,E1,XP,gP,tP,Y1,L1,j1,Z1,V1,G1,dP,lP,b0,S0,$0,E0]),kU=me([m0,_0,g0,nC,x0]),SU=me([d0,EP,zP,GP,tC,k0,A0,w0]),$U=me([v0,AP,qP,eC,b0,S0,$0,E0]),AU=me([m0,_0,vP,W1,B1,mP,aP,x0,HP]),EU=me([d0,O1,YP,
sP,Q1,D1,F1,U1,P0,fP,k0,A0,w0])});async function rC(e){return(await Qf).getRandomValues(new Uint8Array(e))}async function oC(e){let t="abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~",n=Math.pow(2,8)-Math.pow(2,8)%t.
length,r="";for(;r.length<e;){let o=await rC(e-r.length);for(let i of o)i<n&&(r+=t[i%t.length])}return r}async function iC(e){return await oC(e)}async function sC(e){let t=await(await Qf).subtle.digest(
"SHA-256",new TextEncoder().encode(e));return btoa(String.fromCharCode(...new Uint8Array(t))).replace(/\//g,"_").replace(/\+/g,"-").replace(/=/g,"")}async function ep(e){if(e||(e=43),e<43||e>128)throw`\
Expected a length between 43 and 128. Received ${e}.`;let t=await iC(e),n=await sC(t);return{code_verifier:t,code_challenge:n}}var Qf,N0=N(()=>{Qf=globalThis.crypto?.webcrypto??globalThis.crypto??Promise.resolve().then(()=>Pt(require("node:crypto"),1)).
then(e=>e.webcrypto)});var He,D0,tp,aC,j0,F0,M0,L0,uC,cC,Z0,TU,IU,np=N(()=>{Zf();He=Db().superRefine((e,t)=>{if(!URL.canParse(e))return t.addIssue({code:Yb.custom,message:"URL must be parseable",fatal:!0}),Ll}).refine(e=>{let t=new URL(
e);return t.protocol!=="javascript:"&&t.protocol!=="data:"&&t.protocol!=="vbscript:"},{message:"URL cannot use javascript:, data:, or vbscript: scheme"}),D0=Ne({resource:h().url(),authorization_servers:G(
He).optional(),jwks_uri:h().url().optional(),scopes_supported:G(h()).optional(),bearer_methods_supported:G(h()).optional(),resource_signing_alg_values_supported:G(h()).optional(),resource_name:h().optional(),
resource_documentation:h().optional(),resource_policy_uri:h().url().optional(),resource_tos_uri:h().url().optional(),tls_client_certificate_bound_access_tokens:ce().optional(),authorization_details_types_supported:G(
h()).optional(),dpop_signing_alg_values_supported:G(h()).optional(),dpop_bound_access_tokens_required:ce().optional()}),tp=Ne({issuer:h(),authorization_endpoint:He,token_endpoint:He,registration_endpoint:He.
optional(),scopes_supported:G(h()).optional(),response_types_supported:G(h()),response_modes_supported:G(h()).optional(),grant_types_supported:G(h()).optional(),token_endpoint_auth_methods_supported:G(
h()).optional(),token_endpoint_auth_signing_alg_values_supported:G(h()).optional(),service_documentation:He.optional(),revocation_endpoint:He.optional(),revocation_endpoint_auth_methods_supported:G(h()).
optional(),revocation_endpoint_auth_signing_alg_values_supported:G(h()).optional(),introspection_endpoint:h().optional(),introspection_endpoint_auth_methods_supported:G(h()).optional(),introspection_endpoint_auth_signing_alg_values_supported:G(
h()).optional(),code_challenge_methods_supported:G(h()).optional(),client_id_metadata_document_supported:ce().optional()}),aC=Ne({issuer:h(),authorization_endpoint:He,token_endpoint:He,userinfo_endpoint:He.
optional(),jwks_uri:He,registration_endpoint:He.optional(),scopes_supported:G(h()).optional(),response_types_supported:G(h()),response_modes_supported:G(h()).optional(),grant_types_supported:G(h()).optional(),
acr_values_supported:G(h()).optional(),subject_types_supported:G(h()),id_token_signing_alg_values_supported:G(h()),id_token_encryption_alg_values_supported:G(h()).optional(),id_token_encryption_enc_values_supported:G(
h()).optional(),userinfo_signing_alg_values_supported:G(h()).optional(),userinfo_encryption_alg_values_supported:G(h()).optional(),userinfo_encryption_enc_values_supported:G(h()).optional(),request_object_signing_alg_values_supported:G(
h()).optional(),request_object_encryption_alg_values_supported:G(h()).optional(),request_object_encryption_enc_values_supported:G(h()).optional(),token_endpoint_auth_methods_supported:G(h()).optional(),
token_endpoint_auth_signing_alg_values_supported:G(h()).optional(),display_values_supported:G(h()).optional(),claim_types_supported:G(h()).optional(),claims_supported:G(h()).optional(),service_documentation:h().
optional(),claims_locales_supported:G(h()).optional(),ui_locales_supported:G(h()).optional(),claims_parameter_supported:ce().optional(),request_parameter_supported:ce().optional(),request_uri_parameter_supported:ce().
optional(),require_request_uri_registration:ce().optional(),op_policy_uri:He.optional(),op_tos_uri:He.optional(),client_id_metadata_document_supported:ce().optional()}),j0=P({...aC.shape,...tp.pick({code_challenge_methods_supported:!0}).
shape}),F0=P({access_token:h(),id_token:h().optional(),token_type:h(),expires_in:su.number().optional(),scope:h().optional(),refresh_token:h().optional(),issuer:h().optional().catch(void 0)}).strip(),
M0=P({error:h(),error_description:h().optional(),error_uri:h().optional()}),L0=He.optional().or(F("").transform(()=>{})),uC=P({redirect_uris:G(He),token_endpoint_auth_method:h().optional(),grant_types:G(
h()).optional(),response_types:G(h()).optional(),client_name:h().optional(),client_uri:He.optional(),logo_uri:L0,scope:h().optional(),contacts:G(h()).optional(),tos_uri:L0,policy_uri:h().optional(),jwks_uri:He.
optional(),jwks:Mb().optional(),software_id:h().optional(),software_version:h().optional(),software_statement:h().optional()}).strip(),cC=P({client_id:h(),client_secret:h().optional(),client_id_issued_at:ne().
optional(),client_secret_expires_at:ne().optional(),issuer:h().optional().catch(void 0)}).strip(),Z0=uC.merge(cC),TU=P({error:h(),error_description:h().optional()}).strip(),IU=P({token:h(),token_type_hint:h().
optional()}).strip()});function U0(e){let t=typeof e=="string"?new URL(e):new URL(e.href);return t.hash="",t}function B0({requestedResource:e,configuredResource:t}){let n=typeof e=="string"?new URL(e):new URL(e.href),r=typeof t==
"string"?new URL(t):new URL(t.href);if(n.origin!==r.origin||n.pathname.length<r.pathname.length)return!1;let o=n.pathname.endsWith("/")?n.pathname:n.pathname+"/",i=r.pathname.endsWith("/")?r.pathname:
r.pathname+"/";return o.startsWith(i)}var q0=N(()=>{});var Ee,Mi,dr,mr,hr,Zi,Ui,Bi,hn,qi,Vi,Hi,Gi,Ji,Wi,gr,Ki,Xi,V0,H0=N(()=>{Ee=class extends Error{constructor(t,n){super(t),this.errorUri=n,this.name=this.constructor.name}toResponseObject(){let t={error:this.
errorCode,error_description:this.message};return this.errorUri&&(t.error_uri=this.errorUri),t}get errorCode(){return this.constructor.errorCode}},Mi=class extends Ee{};Mi.errorCode="invalid_request";dr=
class extends Ee{};dr.errorCode="invalid_client";mr=class extends Ee{};mr.errorCode="invalid_grant";hr=class extends Ee{};hr.errorCode="unauthorized_client";Zi=class extends Ee{};Zi.errorCode="unsuppo\
rted_grant_type";Ui=class extends Ee{};Ui.errorCode="invalid_scope";Bi=class extends Ee{};Bi.errorCode="access_denied";hn=class extends Ee{};hn.errorCode="server_error";qi=class extends Ee{};qi.errorCode=
"temporarily_unavailable";Vi=class extends Ee{};Vi.errorCode="unsupported_response_type";Hi=class extends Ee{};Hi.errorCode="unsupported_token_type";Gi=class extends Ee{};Gi.errorCode="invalid_token";
Ji=class extends Ee{};Ji.errorCode="method_not_allowed";Wi=class extends Ee{};Wi.errorCode="too_many_requests";gr=class extends Ee{};gr.errorCode="invalid_client_metadata";Ki=class extends Ee{};Ki.errorCode=
"insufficient_scope";Xi=class extends Ee{};Xi.errorCode="invalid_target";V0={[Mi.errorCode]:Mi,[dr.errorCode]:dr,[mr.errorCode]:mr,[hr.errorCode]:hr,[Zi.errorCode]:Zi,[Ui.errorCode]:Ui,[Bi.errorCode]:Bi,
[hn.errorCode]:hn,[qi.errorCode]:qi,[Vi.errorCode]:Vi,[Hi.errorCode]:Hi,[Gi.errorCode]:Gi,[Ji.errorCode]:Ji,[Wi.errorCode]:Wi,[gr.errorCode]:gr,[Ki.errorCode]:Ki,[Xi.errorCode]:Xi}});function lC(e){return["client_secret_basic","client_secret_post","none"].includes(e)}function fC(e,t){let n=e.client_secret!==void 0;return"token_endpoint_auth_method"in e&&e.token_endpoint_auth_method&&
lC(e.token_endpoint_auth_method)&&(t.length===0||t.includes(e.token_endpoint_auth_method))?e.token_endpoint_auth_method:t.length===0?n?"client_secret_basic":"none":n&&t.includes("client_secret_basic")?
"client_secret_basic":n&&t.includes("client_secret_post")?"client_secret_post":t.includes("none")?"none":n?"client_secret_post":"none"}function pC(e,t,n,r){let{client_id:o,client_secret:i}=t;switch(e){case"\
client_secret_basic":dC(o,i,n);return;case"client_secret_post":mC(o,i,r);return;case"none":hC(o,r);return;default:throw new Error(`Unsupported client authentication method: ${e}`)}}function dC(e,t,n){
if(!t)throw new Error("client_secret_basic authentication requires a client_secret");let r=btoa(`${e}:${t}`);n.set("Authorization",`Basic ${r}`)}function mC(e,t,n){n.set("client_id",e),t&&n.set("clien\
t_secret",t)}function hC(e,t){t.set("client_id",e)}async function J0(e){let t=e instanceof Response?e.status:void 0,n=e instanceof Response?await e.text():e;try{let r=M0.parse(JSON.parse(n)),{error:o,
error_description:i,error_uri:s}=r,a=V0[o]||hn;return new a(i||"",s)}catch(r){let o=e instanceof Response?wa(e,e.url):void 0,i=`${t?`HTTP ${t}: `:""}${o??`Invalid OAuth error response: ${r}. Raw body:\
 ${n}`}`;return new hn(i)}}function gC(e,t){let[n,r]=[e,t];try{[n,r]=[new URL(e).href,new URL(t).href]}catch{}return n===r||n.endsWith("/")&&n.slice(0,-1)===r||r.endsWith("/")&&r.slice(0,-1)===n}function ap(e,t){
if(e)return typeof e.issuer!="string"?e.issuer==null?e:{...e,issuer:void 0}:gC(e.issuer,t)?e:void 0}function W0(e,t){return new Error(`OAuth client information is bound to authorization server ${e.issuer}\
 and is not presented to ${t}. Clear the stored client information, or correct \`expectedIssuer\`, if the authorization server has moved.`)}async function Yi(e,t){try{return await ip(e,t)}catch(n){if(n instanceof
dr||n instanceof hr)return await e.invalidateCredentials?.("all"),await ip(e,t);if(n instanceof mr)return await e.invalidateCredentials?.("tokens"),await ip(e,t);throw n}}async function ip(e,{serverUrl:t,
authorizationCode:n,scope:r,resourceMetadataUrl:o,fetchFn:i}){let s=await e.discoveryState?.(),a,u,c,l=o;if(!l&&s?.resourceMetadataUrl&&(l=new URL(s.resourceMetadataUrl)),s?.authorizationServerUrl){if(u=
s.authorizationServerUrl,a=s.resourceMetadata,c=s.authorizationServerMetadata??await X0(u,{fetchFn:i}),!a)try{a=await K0(t,{resourceMetadataUrl:l},i)}catch{}(c!==s.authorizationServerMetadata||a!==s.resourceMetadata)&&
await e.saveDiscoveryState?.({authorizationServerUrl:String(u),resourceMetadataUrl:l?.toString(),resourceMetadata:a,authorizationServerMetadata:c})}else{let v=await $C(t,{resourceMetadataUrl:l,fetchFn:i});
u=v.authorizationServerUrl,c=v.authorizationServerMetadata,a=v.resourceMetadata,await e.saveDiscoveryState?.({authorizationServerUrl:String(u),resourceMetadataUrl:l?.toString(),resourceMetadata:a,authorizationServerMetadata:c})}
let f=String(u),d=await wC(t,e,a),p=d&&a&&!e.validateResourceURL?a.resource:d,m=r||a?.scopes_supported?.join(" ")||e.clientMetadata.scope,y=await Promise.resolve(e.clientInformation()),w=ap(y,f),O=e.saveClientInformation!==
void 0&&!!e.redirectUrl;if(y&&!w&&!O)throw W0(y,f);let z=w?.issuer==null?w:void 0,k=async()=>{try{z&&await e.saveClientInformation?.({...z,issuer:f})}catch{}};if(!w){if(n!==void 0)throw new Error("Exi\
sting OAuth client information is required when exchanging an authorization code");let v=c?.client_id_metadata_document_supported===!0,g=e.clientMetadataUrl;if(g&&!_C(g))throw new gr(`clientMetadataUr\
l must be a valid HTTPS URL with a non-root pathname, got: ${g}`);if(v&&g)w={client_id:g,issuer:f},await e.saveClientInformation?.(w);else{if(!e.saveClientInformation)throw new Error("OAuth client inf\
ormation must be saveable for dynamic registration");w={...await TC(u,{metadata:c,clientMetadata:e.clientMetadata,scope:m,fetchFn:i}),issuer:f},await e.saveClientInformation(w)}}let j=!e.redirectUrl;if(n!==
void 0||j){let v=await OC(e,u,{metadata:c,resource:p,authorizationCode:n,fetchFn:i});return await k(),await e.saveTokens({...v,issuer:f}),"AUTHORIZED"}let S=ap(await e.tokens(),f);if(S?.refresh_token&&
S.issuer==null&&console.warn("[mcp-sdk] stored OAuth tokens have no 'issuer' property (saved by an earlier version, or by a provider that does not keep it) and are used as-is; make sure your OAuthClie\
ntProvider stores what saveTokens() and saveClientInformation() receive unchanged."),S?.refresh_token)try{let v=await zC(u,{metadata:c,clientInformation:w,refreshToken:S.refresh_token,resource:p,addClientAuthentication:e.
addClientAuthentication,fetchFn:i});return await k(),await e.saveTokens({...v,issuer:f}),"AUTHORIZED"}catch(v){if(!(!(v instanceof Ee)||v instanceof hn))throw v}let _=e.state?await e.state():void 0,{authorizationUrl:A,
codeVerifier:E}=await AC(u,{metadata:c,clientInformation:w,state:_,redirectUrl:e.redirectUrl,scope:m,resource:p});return await e.saveCodeVerifier(E),await e.redirectToAuthorization(A),"REDIRECT"}function _C(e){
if(!e)return!1;try{let t=new URL(e);return t.protocol==="https:"&&t.pathname!=="/"}catch{return!1}}async function wC(e,t,n){let r=U0(e);if(t.validateResourceURL)return await t.validateResourceURL(r,n?.
resource);if(n){if(!B0({requestedResource:r,configuredResource:n.resource}))throw new Error(`Protected resource ${n.resource} does not match expected ${r} (or origin)`);return new URL(n.resource)}}function up(e){
let t=e.headers.get("WWW-Authenticate");if(!t)return{};let[n,r]=t.split(" ");if(n.toLowerCase()!=="bearer"||!r)return{};let o=sp(e,"resource_metadata")||void 0,i;if(o)try{i=new URL(o)}catch{}let s=sp(
e,"scope")||void 0,a=sp(e,"error")||void 0;return{resourceMetadataUrl:i,scope:s,error:a}}function sp(e,t){let n=e.headers.get("WWW-Authenticate");if(!n)return null;let r=new RegExp(`${t}=(?:"([^"]+)"|\
([^\\s,]+))`),o=n.match(r);return o?o[1]||o[2]:null}async function K0(e,t,n=fetch){let r=await kC(e,"oauth-protected-resource",n,{protocolVersion:t?.protocolVersion,metadataUrl:t?.resourceMetadataUrl});
if(!r||r.status===404)throw await r?.body?.cancel(),new Error("Resource server does not implement OAuth 2.0 Protected Resource Metadata.");if(!r.ok)throw await r.body?.cancel(),new Error(`HTTP ${r.status}\
 trying to load well-known OAuth protected resource metadata.`);return D0.parse(await r.json())}async function cp(e,t,n=fetch){try{return await cr(n)(e,{headers:t})}catch(r){if(r instanceof TypeError)
return t?cp(e,void 0,n):void 0;throw r}}function xC(e,t="",n={}){return t.endsWith("/")&&(t=t.slice(0,-1)),n.prependPathname?`${t}/.well-known/${e}`:`/.well-known/${e}${t}`}async function G0(e,t,n=fetch){
return await cp(e,{"MCP-Protocol-Version":t},n)}function bC(e,t){return!e||!e.ok&&e.status<500&&t!=="/"}async function kC(e,t,n,r){let o=new URL(e),i=r?.protocolVersion??Bf,s;if(r?.metadataUrl)s=new URL(
r.metadataUrl);else{let u=xC(t,o.pathname);s=new URL(u,r?.metadataServerUrl??o),s.search=o.search}let a=await G0(s,i,n);if(!r?.metadataUrl&&bC(a,o.pathname)){let u=new URL(`/.well-known/${t}`,o);a=await G0(
u,i,n)}return a}function SC(e){let t=typeof e=="string"?new URL(e):e,n=t.pathname!=="/",r=[];if(!n)return r.push({url:new URL("/.well-known/oauth-authorization-server",t.origin),type:"oauth"}),r.push(
{url:new URL("/.well-known/openid-configuration",t.origin),type:"oidc"}),r;let o=t.pathname;return o.endsWith("/")&&(o=o.slice(0,-1)),r.push({url:new URL(`/.well-known/oauth-authorization-server${o}`,
t.origin),type:"oauth"}),r.push({url:new URL(`/.well-known/openid-configuration${o}`,t.origin),type:"oidc"}),r.push({url:new URL(`${o}/.well-known/openid-configuration`,t.origin),type:"oidc"}),r}async function X0(e,{
fetchFn:t=fetch,protocolVersion:n=Bf}={}){let r={"MCP-Protocol-Version":n,Accept:"application/json"},o=SC(e);for(let{url:i,type:s}of o){let a=await cp(i,r,t);if(a){if(!a.ok){if(await a.body?.cancel(),
a.status<500)continue;throw new Error(`HTTP ${a.status} trying to load ${s==="oauth"?"OAuth":"OpenID provider"} metadata from ${i}`)}return s==="oauth"?tp.parse(await a.json()):j0.parse(await a.json())}}}
async function $C(e,t){let n,r;try{n=await K0(e,{resourceMetadataUrl:t?.resourceMetadataUrl},t?.fetchFn),n.authorization_servers&&n.authorization_servers.length>0&&(r=n.authorization_servers[0])}catch{}
r||(r=String(new URL("/",e)));let o=await X0(r,{fetchFn:t?.fetchFn});return{authorizationServerUrl:r,authorizationServerMetadata:o,resourceMetadata:n}}function Y0(e){return typeof e=="string"?e:e.href}
async function AC(e,{metadata:t,clientInformation:n,redirectUrl:r,scope:o,state:i,resource:s}){let a;if(t){if(a=new URL(t.authorization_endpoint),!t.response_types_supported.includes(rp))throw new Error(
`Incompatible auth server: does not support response type ${rp}`);if(t.code_challenge_methods_supported&&!t.code_challenge_methods_supported.includes(op))throw new Error(`Incompatible auth server: doe\
s not support code challenge method ${op}`)}else a=new URL("/authorize",e);let u=await ep(),c=u.code_verifier,l=u.code_challenge;return a.searchParams.set("response_type",rp),a.searchParams.set("clien\
t_id",n.client_id),a.searchParams.set("code_challenge",l),a.searchParams.set("code_challenge_method",op),a.searchParams.set("redirect_uri",String(r)),i&&a.searchParams.set("state",i),o&&a.searchParams.
set("scope",o),o?.includes("offline_access")&&a.searchParams.append("prompt","consent"),s&&a.searchParams.set("resource",Y0(s)),{authorizationUrl:a,codeVerifier:c}}function EC(e,t,n){return new URLSearchParams(
{grant_type:"authorization_code",code:e,code_verifier:t,redirect_uri:String(n)})}async function Q0(e,{metadata:t,tokenRequestParams:n,clientInformation:r,addClientAuthentication:o,resource:i,fetchFn:s}){
let a=t?.token_endpoint?new URL(t.token_endpoint):new URL("/token",e),u=new Headers({"Content-Type":"application/x-www-form-urlencoded",Accept:"application/json"});if(i&&n.set("resource",Y0(i)),o)await o(
u,n,a,t);else if(r){let l=t?.token_endpoint_auth_methods_supported??[],f=fC(r,l);pC(f,r,u,n)}let c=await cr(s??fetch)(a,{method:"POST",headers:u,body:n});if(!c.ok)throw await J0(c);return yC.parse(await c.
json())}async function zC(e,{metadata:t,clientInformation:n,refreshToken:r,resource:o,addClientAuthentication:i,fetchFn:s}){let a=new URLSearchParams({grant_type:"refresh_token",refresh_token:r}),u=await Q0(
e,{metadata:t,tokenRequestParams:a,clientInformation:n,addClientAuthentication:i,resource:o,fetchFn:s});return{refresh_token:r,...u}}async function OC(e,t,{metadata:n,resource:r,authorizationCode:o,fetchFn:i}={}){
let s=async()=>{let l=await e.clientInformation(),f=ap(l,String(t));if(l&&!f)throw W0(l,String(t));return f},a=await s(),u=e.clientMetadata.scope,c;if(e.prepareTokenRequest&&(c=await e.prepareTokenRequest(
u)),!c){if(!o)throw new Error("Either provider.prepareTokenRequest() or authorizationCode is required");if(!e.redirectUrl)throw new Error("redirectUrl is required for authorization_code flow");let l=await e.
codeVerifier();c=EC(o,l,e.redirectUrl)}return a??(a=await s()),Q0(t,{metadata:n,tokenRequestParams:c,clientInformation:a,addClientAuthentication:e.addClientAuthentication,resource:r,fetchFn:i})}async function TC(e,{
metadata:t,clientMetadata:n,scope:r,fetchFn:o}){let i;if(t){if(!t.registration_endpoint)throw new Error("Incompatible auth server: does not support dynamic client registration");i=new URL(t.registration_endpoint)}else
i=new URL("/register",e);let s=await cr(o??fetch)(i,{method:"POST",headers:{"Content-Type":"application/json"},body:JSON.stringify({...n,...r!==void 0?{scope:r}:{}})});if(!s.ok)throw await J0(s);return vC.
parse(await s.json())}var gn,rp,op,yC,vC,ek=N(()=>{N0();Yf();np();np();q0();H0();xl();gn=class extends Error{constructor(t){super(t??"Unauthorized")}};rp="code",op="S256";yC=F0.omit({issuer:!0}),vC=Z0.
omit({issuer:!0})});function lp(e){}function ok(e){if(typeof e=="function")throw new TypeError("`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?");let{onEvent:t=lp,onError:n=lp,
onRetry:r=lp,onComment:o,maxBufferSize:i}=e,s=[],a=0,u=!0,c,l="",f=0,d,p=!1;function m(S){if(p)throw new Error("Cannot feed parser: it was terminated after exceeding the configured max buffer size. Ca\
ll `reset()` to resume parsing.");if(u&&(u=!1,S.charCodeAt(0)===239&&S.charCodeAt(1)===187&&S.charCodeAt(2)===191&&(S=S.slice(3))),s.length===0){let E=w(S);E!==""&&(s.push(E),a=E.length),y();return}if(S.
indexOf(`
`)===-1&&S.indexOf("\r")===-1){s.push(S),a+=S.length,y();return}s.push(S);let _=s.join("");s.length=0,a=0;let A=w(_);A!==""&&(s.push(A),a=A.length),y()}function y(){i!==void 0&&(a+l.length<=i||(p=!0,s.
length=0,a=0,c=void 0,l="",f=0,d=void 0,n(new Qi(`Buffered data exceeded max buffer size of ${i} characters`,{type:"max-buffer-size-exceeded"}))))}function w(S){let _=0;if(S.indexOf("\r")===-1){let A=S.
indexOf(`
`,_);for(;A!==-1;){if(_===A){f>0&&t({id:c,event:d,data:l}),c=void 0,l="",f=0,d=void 0,_=A+1,A=S.indexOf(`
`,_);continue}let E=S.charCodeAt(_);if(nk(S,_,E)){let v=S.charCodeAt(_+5)===yr?_+6:_+5,g=S.slice(v,A);if(f===0&&S.charCodeAt(A+1)===tk){t({id:c,event:d,data:g}),c=void 0,l="",d=void 0,_=A+2,A=S.indexOf(
`
`,_);continue}l=f===0?g:`${l}
${g}`,f++}else rk(S,_,E)?d=S.slice(S.charCodeAt(_+6)===yr?_+7:_+6,A)||void 0:O(S,_,A);_=A+1,A=S.indexOf(`
`,_)}return S.slice(_)}for(;_<S.length;){let A=S.indexOf("\r",_),E=S.indexOf(`
`,_),v=-1;if(A!==-1&&E!==-1?v=A<E?A:E:A!==-1?A===S.length-1?v=-1:v=A:E!==-1&&(v=E),v===-1)break;O(S,_,v),_=v+1,S.charCodeAt(_-1)===IC&&S.charCodeAt(_)===tk&&_++}return S.slice(_)}function O(S,_,A){if(_===
A){k();return}let E=S.charCodeAt(_);if(nk(S,_,E)){let x=S.charCodeAt(_+5)===yr?_+6:_+5,b=S.slice(x,A);l=f===0?b:`${l}
${b}`,f++;return}if(rk(S,_,E)){d=S.slice(S.charCodeAt(_+6)===yr?_+7:_+6,A)||void 0;return}if(E===105&&S.charCodeAt(_+1)===100&&S.charCodeAt(_+2)===58){let x=S.slice(S.charCodeAt(_+3)===yr?_+4:_+3,A);x.
includes("\0")||(c=x);return}if(E===58){if(o){let x=S.slice(_,A);o(x.slice(S.charCodeAt(_+1)===yr?2:1))}return}let v=S.slice(_,A),g=v.indexOf(":");if(g===-1){z(v,"",v);return}let I=v.slice(0,g),L=v.charCodeAt(
g+1)===yr?2:1,M=v.slice(g+L);z(I,M,v)}function z(S,_,A){switch(S){case"event":d=_||void 0;break;case"data":l=f===0?_:`${l}
${_}`,f++;break;case"id":_.includes("\0")||(c=_);break;case"retry":/^\d+$/.test(_)?r(parseInt(_,10)):n(new Qi(`Invalid \`retry\` value: "${_}"`,{type:"invalid-retry",value:_,line:A}));break;default:n(
new Qi(`Unknown field "${S.length>20?`${S.slice(0,20)}\u2026`:S}"`,{type:"unknown-field",field:S,value:_,line:A}));break}}function k(){f>0&&t({id:c,event:d,data:l}),c=void 0,l="",f=0,d=void 0}function j(S={}){
if(S.consume&&s.length>0){let _=s.join("");O(_,0,_.length)}u=!0,c=void 0,l="",f=0,d=void 0,s.length=0,a=0,p=!1}return{feed:m,reset:j}}function nk(e,t,n){return n===100&&e.charCodeAt(t+1)===97&&e.charCodeAt(
t+2)===116&&e.charCodeAt(t+3)===97&&e.charCodeAt(t+4)===58}function rk(e,t,n){return n===101&&e.charCodeAt(t+1)===118&&e.charCodeAt(t+2)===101&&e.charCodeAt(t+3)===110&&e.charCodeAt(t+4)===116&&e.charCodeAt(
t+5)===58}var Qi,tk,IC,yr,ik=N(()=>{Qi=class extends Error{constructor(t,n){super(t),this.name="ParseError",this.type=n.type,this.field=n.field,this.value=n.value,this.line=n.line}},tk=10,IC=13,yr=32});var pu,sk=N(()=>{ik();pu=class extends TransformStream{constructor({onError:t,onRetry:n,onComment:r,maxBufferSize:o}={}){let i;super({start(s){i=ok({onEvent:a=>{s.enqueue(a)},onError(a){typeof t=="fun\
ction"&&t(a),(t==="terminate"||a.type==="max-buffer-size-exceeded")&&s.error(a)},onRetry:n,onComment:r,maxBufferSize:o})},transform(s){i.feed(s)}})}}});var RC,Cn,du,ak=N(()=>{tv();xl();Yf();ek();sk();RC={initialReconnectionDelay:1e3,maxReconnectionDelay:3e4,reconnectionDelayGrowFactor:1.5,maxRetries:2},Cn=class extends Error{constructor(t,n){super(`S\
treamable HTTP error: ${n}`),this.code=t}},du=class{constructor(t,n){this._hasCompletedAuthFlow=!1,this._url=t,this._resourceMetadataUrl=void 0,this._scope=void 0,this._requestInit=n?.requestInit,this.
_authProvider=n?.authProvider,this._fetch=n?.fetch,this._fetchWithInit=nv(n?.fetch,n?.requestInit),this._followRedirects=n?.redirectPolicy==="follow",this._followRedirects&&(this._fetch=wl(this._fetch),
this._fetchWithInit=wl(this._fetchWithInit)),this._sessionId=n?.sessionId,this._reconnectionOptions=n?.reconnectionOptions??RC}_unfollowedRedirect(t,n){let r=wa(t,n);return r&&!this._followRedirects?`${r}\
 (redirectPolicy: 'same-origin')`:r}async _authThenStart(){if(!this._authProvider)throw new gn("No auth provider");let t;try{t=await Yi(this._authProvider,{serverUrl:this._url,resourceMetadataUrl:this.
_resourceMetadataUrl,scope:this._scope,fetchFn:this._fetchWithInit})}catch(n){throw this.onerror?.(n),n}if(t!=="AUTHORIZED")throw new gn;return await this._startOrAuthSse({resumptionToken:void 0})}async _commonHeaders(){
let t={};if(this._authProvider){let r=await this._authProvider.tokens();r&&(t.Authorization=`Bearer ${r.access_token}`)}this._sessionId&&(t["mcp-session-id"]=this._sessionId),this._protocolVersion&&(t["\
mcp-protocol-version"]=this._protocolVersion);let n=va(this._requestInit?.headers);return new Headers({...t,...n})}async _startOrAuthSse(t){let{resumptionToken:n}=t;try{let r=await this._commonHeaders();
r.set("Accept","text/event-stream"),n&&r.set("last-event-id",n);let o=this._fetch??fetch,i={method:"GET",headers:r,signal:this._abortController?.signal},s=await o(this._url,this._followRedirects?i:{...i,
redirect:"manual"}),a=this._followRedirects?void 0:_a(o,this._url,i,s);if(a&&(s=await a),!s.ok){if(await s.body?.cancel(),s.status===401&&this._authProvider)return await this._authThenStart();if(s.status===
405)return;throw new Cn(s.status,`Failed to open SSE stream: ${this._unfollowedRedirect(s,this._url)??s.statusText}`)}this._handleSseStream(s.body,t,!0)}catch(r){throw this.onerror?.(r),r}}_getNextReconnectionDelay(t){
if(this._serverRetryMs!==void 0)return this._serverRetryMs;let n=this._reconnectionOptions.initialReconnectionDelay,r=this._reconnectionOptions.reconnectionDelayGrowFactor,o=this._reconnectionOptions.
maxReconnectionDelay;return Math.min(n*Math.pow(r,t),o)}_scheduleReconnection(t,n=0){let r=this._reconnectionOptions.maxRetries;if(n>=r){this.onerror?.(new Error(`Maximum reconnection attempts (${r}) \
exceeded.`));return}let o=this._getNextReconnectionDelay(n);this._reconnectionTimeout=setTimeout(()=>{this._startOrAuthSse(t).catch(i=>{this.onerror?.(new Error(`Failed to reconnect SSE stream: ${i instanceof
Error?i.message:String(i)}`)),this._scheduleReconnection(t,n+1)})},o)}_handleSseStream(t,n,r){if(!t)return;let{onresumptiontoken:o,replayMessageId:i}=n,s,a=!1,u=!1;(async()=>{try{let l=t.pipeThrough(new TextDecoderStream).
pipeThrough(new pu({onRetry:p=>{this._serverRetryMs=p}})).getReader();for(;;){let{value:p,done:m}=await l.read();if(m)break;if(p.id&&(s=p.id,a=!0,o?.(p.id)),!!p.data&&(!p.event||p.event==="message"))try{
let y=fu.parse(JSON.parse(p.data));f0(y)&&(u=!0,i!==void 0&&(y.id=i)),this.onmessage?.(y)}catch(y){this.onerror?.(y)}}(r||a)&&!u&&this._abortController&&!this._abortController.signal.aborted&&this._scheduleReconnection(
{resumptionToken:s,onresumptiontoken:o,replayMessageId:i},0)}catch(l){if(this.onerror?.(new Error(`SSE stream disconnected: ${l}`)),(r||a)&&!u&&this._abortController&&!this._abortController.signal.aborted)
try{this._scheduleReconnection({resumptionToken:s,onresumptiontoken:o,replayMessageId:i},0)}catch(p){this.onerror?.(new Error(`Failed to reconnect: ${p instanceof Error?p.message:String(p)}`))}}})()}async start(){
if(this._abortController)throw new Error("StreamableHTTPClientTransport already started! If using Client class, note that connect() calls start() automatically.");this._abortController=new AbortController}async finishAuth(t){
if(!this._authProvider)throw new gn("No auth provider");if(await Yi(this._authProvider,{serverUrl:this._url,authorizationCode:t,resourceMetadataUrl:this._resourceMetadataUrl,scope:this._scope,fetchFn:this.
_fetchWithInit})!=="AUTHORIZED")throw new gn("Failed to authorize")}async close(){this._reconnectionTimeout&&(clearTimeout(this._reconnectionTimeout),this._reconnectionTimeout=void 0),this._abortController?.
abort(),this.onclose?.()}async send(t,n){try{let{resumptionToken:r,onresumptiontoken:o}=n||{};if(r){this._startOrAuthSse({resumptionToken:r,replayMessageId:l0(t)?t.id:void 0}).catch(p=>this.onerror?.(
p));return}let i=await this._commonHeaders();i.set("content-type","application/json"),i.set("accept","application/json, text/event-stream");let s={...this._requestInit,method:"POST",headers:i,body:JSON.
stringify(t),signal:this._abortController?.signal},a=await cr(this._fetch??fetch)(this._url,s),u=a.headers.get("mcp-session-id");if(u&&(this._sessionId=u),!a.ok){let p=await a.text().catch(()=>null);if(a.
status===401&&this._authProvider){if(this._hasCompletedAuthFlow)throw new Cn(401,"Server returned 401 after successful authentication");let{resourceMetadataUrl:m,scope:y}=up(a);if(this._resourceMetadataUrl=
m,this._scope=y,await Yi(this._authProvider,{serverUrl:this._url,resourceMetadataUrl:this._resourceMetadataUrl,scope:this._scope,fetchFn:this._fetchWithInit})!=="AUTHORIZED")throw new gn;return this._hasCompletedAuthFlow=
!0,this.send(t)}if(a.status===403&&this._authProvider){let{resourceMetadataUrl:m,scope:y,error:w}=up(a);if(w==="insufficient_scope"){let O=a.headers.get("WWW-Authenticate");if(this._lastUpscopingHeader===
O)throw new Cn(403,"Server returned 403 after trying upscoping");if(y&&(this._scope=y),m&&(this._resourceMetadataUrl=m),this._lastUpscopingHeader=O??void 0,await Yi(this._authProvider,{serverUrl:this.
_url,resourceMetadataUrl:this._resourceMetadataUrl,scope:this._scope,fetchFn:this._fetch})!=="AUTHORIZED")throw new gn;return this.send(t)}}throw new Cn(a.status,`Error POSTing to endpoint: ${this._unfollowedRedirect(
a,this._url)??p}`)}if(this._hasCompletedAuthFlow=!1,this._lastUpscopingHeader=void 0,a.status===202){await a.body?.cancel(),y0(t)&&this._startOrAuthSse({resumptionToken:void 0}).catch(p=>this.onerror?.(
p));return}let l=(Array.isArray(t)?t:[t]).filter(p=>"method"in p&&"id"in p&&p.id!==void 0).length>0,f=a.headers.get("content-type"),d=ev(f);if(l)if(d==="text/event-stream")this._handleSseStream(a.body,
{onresumptiontoken:o},!1);else if(d==="application/json"){let p=await a.json(),m=Array.isArray(p)?p.map(y=>fu.parse(y)):[fu.parse(p)];for(let y of m)this.onmessage?.(y)}else throw await a.body?.cancel(),
new Cn(-1,`Unexpected content type: ${f}`);else await a.body?.cancel()}catch(r){throw this.onerror?.(r),r}}get sessionId(){return this._sessionId}async terminateSession(){if(this._sessionId)try{let t=await this.
_commonHeaders(),n={...this._requestInit,method:"DELETE",headers:t,signal:this._abortController?.signal},r=await cr(this._fetch??fetch)(this._url,n);if(await r.body?.cancel(),!r.ok&&r.status!==405)throw new Cn(
r.status,`Failed to terminate session: ${this._unfollowedRedirect(r,this._url)??r.statusText}`);this._sessionId=void 0}catch(t){throw this.onerror?.(t),t}}setProtocolVersion(t){this._protocolVersion=t}get protocolVersion(){
return this._protocolVersion}async resumeStream(t,n){await this._startOrAuthSse({resumptionToken:t,onresumptiontoken:n?.onresumptiontoken})}}});var lk={};Ar(lk,{connectHttp:()=>NC});function NC({url:e,headers:t}){if(!URL.canParse(e)||!/^https?:/i.test(e))throw new J(`Expected a URL that starts with http:// or https://, and found ${e}`);let n=new mu.PassThrough,
r,o=s(),i=!1;function s(){let f=new du(new URL(e),{requestInit:{headers:t}});return f.onmessage=d=>{if(r&&!("method"in d)&&d.id===r.request.id){let p="result"in d&&d.result.protocolVersion;typeof p=="\
string"&&f.setProtocolVersion(p),r.release()}a(d)},f.start(),f}function a(f){f.id!==uk&&n.write(`${JSON.stringify(f)}
`)}function u(f){let d=o;return"method"in f&&"id"in f?new Promise(p=>{f.method==="initialize"?r={request:f,release:p}:p(),d.send(f).catch(m=>{let y=m.code===404&&d.sessionId!==void 0;y&&d===o&&(i=!0),
a(Ft(f.id,Xe.internal,y?CC:LC(m))),p()})}):d.send(f).catch(()=>{})}async function c(f){await o.close(),o=s(),await u({...f,id:uk}),await u({jsonrpc:"2.0",method:"notifications/initialized"}),i=o.sessionId===
void 0}async function l(f){i&&r&&await c(r.request),await u(f)}return{input:new mu.Writable({write:(f,d,p)=>{l(JSON.parse(f)).then(()=>p())}}),output:n,ended:new Promise(()=>{}),async stop(){await Promise.
race([o.terminateSession().catch(()=>{}),(0,ck.setTimeout)(PC,null,{ref:!1})]),await o.close()}}}function LC(e){let t=e.cause?fe(e.cause):e.message;return`the HTTP request failed${typeof e.code=="numb\
er"?` with status ${e.code}`:""}: ${t}`}var mu,ck,PC,CC,uk,fk=N(()=>{"use strict";mu=require("node:stream"),ck=require("node:timers/promises");ak();Y();an();PC=1e3,CC="the server had ended its session\
. Send the request again, and a new one is begun",uk="donegate-new-session"});var n6,fp,r6,pk=N(()=>{"use strict";Y();n6=2**31-1,fp=`
list_marked() {
  if [ -e /proc/self/environ ]; then
    for file in $(command -p grep -lsF "$1=" /proc/[0-9]*/environ); do file=\${file#/proc/}; echo "\${file%/*}"; done
  else
    command -p ps -AEww -o pid= -o command= | command -p awk "/$1[=]/ { print \\$1 }"
  fi
}`,r6=`${fp}
trap '' TERM
{
  trap '' HUP INT
  orphaned=
  read -r _ <&3 || { orphaned=$3; kill -s TERM 0; command -p sleep 1; }
  left=$(list_marked "$2")
  [ -z "$left" ] || { kill -s TERM $left; command -p sleep 1; kill -s KILL $(list_marked "$2"); }
  [ -z "$orphaned" ] || command -p rm -rf "$orphaned"
  kill -s KILL 0
} >/dev/null &
{ trap : TERM; [ -n "$4" ] || export "$2=1"; /bin/sh -c "$1" 3<&-; echo $? >&3; } 2>&1 | command -p cat
`});var mk={};Ar(mk,{startServer:()=>FC});async function FC({command:e,args:t,env:n,cwd:r}){let o=`DONEGATE_TREE_${(0,dk.randomBytes)(12).toString("hex")}`,i=(0,pp.spawn)("/bin/sh",["-c",jC,"donegate-watc\
hdog",o],{env:{PATH:`/usr/bin:/bin:${process.env.PATH}`},detached:!0,stdio:["pipe","ignore","ignore"]}),s=(0,dp.once)(i,"exit");i.stdin.on("error",()=>{});let a=async()=>{i.stdin.end(),await s};try{let u=(0,pp.spawn)(
e,t,{cwd:r,env:{...n,[o]:"1"},detached:!0,stdio:["pipe","pipe","inherit"]});i.stdin.write(`${u.pid??""}
`),await(0,dp.once)(u,"spawn"),u.stdin.on("error",()=>{});let c=new Promise(l=>{let f=(d,p)=>l({code:d??1,reason:`the server ended with ${p??`exit code ${d}`}`});u.once("close",f),u.once("exit",(d,p)=>setTimeout(
f,DC,d,p).unref())});return{input:u.stdin,output:u.stdout,ended:c,stop:()=>a().then(()=>{u.stdout.destroy()})}}catch(u){throw await a(),new J(`Could not start the server ${e}: ${fe(u)}. Check its comm\
and and its folder.`)}}var pp,dk,dp,DC,jC,hk=N(()=>{"use strict";pp=require("node:child_process"),dk=require("node:crypto"),dp=require("node:events");Y();pk();DC=500,jC=`${fp}
trap '' HUP INT TERM
read -r group
read -r _
signal() {
  reached=1
  for target in \${group:+-$group} $(list_marked "$2"); do kill -s "$1" -- "$target" && reached=0; done
  return $reached
}
signal TERM "$1" || exit 0
for _ in 1 2 3 4 5; do sleep 0.1; signal 0 "$1" || exit 0; done
signal KILL "$1"
`});var kk=D((_6,bk)=>{var Ln=require("constants"),BC=process.cwd,hu=null,qC=process.env.GRACEFUL_FS_PLATFORM||process.platform;process.cwd=function(){return hu||(hu=BC.call(process)),hu};try{process.cwd()}catch{}
typeof process.chdir=="function"&&(hp=process.chdir,process.chdir=function(e){hu=null,hp.call(process,e)},Object.setPrototypeOf&&Object.setPrototypeOf(process.chdir,hp));var hp;bk.exports=VC;function VC(e){
Ln.hasOwnProperty("O_SYMLINK")&&process.version.match(/^v0\.6\.[0-2]|^v0\.5\./)&&t(e),e.lutimes||n(e),e.chown=i(e.chown),e.fchown=i(e.fchown),e.lchown=i(e.lchown),e.chmod=r(e.chmod),e.fchmod=r(e.fchmod),
e.lchmod=r(e.lchmod),e.chownSync=s(e.chownSync),e.fchownSync=s(e.fchownSync),e.lchownSync=s(e.lchownSync),e.chmodSync=o(e.chmodSync),e.fchmodSync=o(e.fchmodSync),e.lchmodSync=o(e.lchmodSync),e.stat=a(
e.stat),e.fstat=a(e.fstat),e.lstat=a(e.lstat),e.statSync=u(e.statSync),e.fstatSync=u(e.fstatSync),e.lstatSync=u(e.lstatSync),e.chmod&&!e.lchmod&&(e.lchmod=function(l,f,d){d&&process.nextTick(d)},e.lchmodSync=
function(){}),e.chown&&!e.lchown&&(e.lchown=function(l,f,d,p){p&&process.nextTick(p)},e.lchownSync=function(){}),qC==="win32"&&(e.rename=typeof e.rename!="function"?e.rename:(function(l){function f(d,p,m){
var y=Date.now(),w=0;l(d,p,function O(z){if(z&&(z.code==="EACCES"||z.code==="EPERM"||z.code==="EBUSY")&&Date.now()-y<6e4){setTimeout(function(){e.stat(p,function(k,j){k&&k.code==="ENOENT"?l(d,p,O):m(z)})},
w),w<100&&(w+=10);return}m&&m(z)})}return Object.setPrototypeOf&&Object.setPrototypeOf(f,l),f})(e.rename)),e.read=typeof e.read!="function"?e.read:(function(l){function f(d,p,m,y,w,O){var z;if(O&&typeof O==
"function"){var k=0;z=function(j,S,_){if(j&&j.code==="EAGAIN"&&k<10)return k++,l.call(e,d,p,m,y,w,z);O.apply(this,arguments)}}return l.call(e,d,p,m,y,w,z)}return Object.setPrototypeOf&&Object.setPrototypeOf(
f,l),f})(e.read),e.readSync=typeof e.readSync!="function"?e.readSync:(function(l){return function(f,d,p,m,y){for(var w=0;;)try{return l.call(e,f,d,p,m,y)}catch(O){if(O.code==="EAGAIN"&&w<10){w++;continue}
throw O}}})(e.readSync);function t(l){l.lchmod=function(f,d,p){l.open(f,Ln.O_WRONLY|Ln.O_SYMLINK,d,function(m,y){if(m){p&&p(m);return}l.fchmod(y,d,function(w){l.close(y,function(O){p&&p(w||O)})})})},l.
lchmodSync=function(f,d){var p=l.openSync(f,Ln.O_WRONLY|Ln.O_SYMLINK,d),m=!0,y;try{y=l.fchmodSync(p,d),m=!1}finally{if(m)try{l.closeSync(p)}catch{}else l.closeSync(p)}return y}}function n(l){Ln.hasOwnProperty(
"O_SYMLINK")&&l.futimes?(l.lutimes=function(f,d,p,m){l.open(f,Ln.O_SYMLINK,function(y,w){if(y){m&&m(y);return}l.futimes(w,d,p,function(O){l.close(w,function(z){m&&m(O||z)})})})},l.lutimesSync=function(f,d,p){
var m=l.openSync(f,Ln.O_SYMLINK),y,w=!0;try{y=l.futimesSync(m,d,p),w=!1}finally{if(w)try{l.closeSync(m)}catch{}else l.closeSync(m)}return y}):l.futimes&&(l.lutimes=function(f,d,p,m){m&&process.nextTick(
m)},l.lutimesSync=function(){})}function r(l){return l&&function(f,d,p){return l.call(e,f,d,function(m){c(m)&&(m=null),p&&p.apply(this,arguments)})}}function o(l){return l&&function(f,d){try{return l.
call(e,f,d)}catch(p){if(!c(p))throw p}}}function i(l){return l&&function(f,d,p,m){return l.call(e,f,d,p,function(y){c(y)&&(y=null),m&&m.apply(this,arguments)})}}function s(l){return l&&function(f,d,p){
try{return l.call(e,f,d,p)}catch(m){if(!c(m))throw m}}}function a(l){return l&&function(f,d,p){typeof d=="function"&&(p=d,d=null);function m(y,w){w&&(w.uid<0&&(w.uid+=4294967296),w.gid<0&&(w.gid+=4294967296)),
p&&p.apply(this,arguments)}return d?l.call(e,f,d,m):l.call(e,f,m)}}function u(l){return l&&function(f,d){var p=d?l.call(e,f,d):l.call(e,f);return p&&(p.uid<0&&(p.uid+=4294967296),p.gid<0&&(p.gid+=4294967296)),
p}}function c(l){if(!l||l.code==="ENOSYS")return!0;var f=!process.getuid||process.getuid()!==0;return!!(f&&(l.code==="EINVAL"||l.code==="EPERM"))}}});var Ak=D((w6,$k)=>{var Sk=require("stream").Stream;$k.exports=HC;function HC(e){return{ReadStream:t,WriteStream:n};function t(r,o){if(!(this instanceof t))return new t(r,o);Sk.call(this);var i=this;this.
path=r,this.fd=null,this.readable=!0,this.paused=!1,this.flags="r",this.mode=438,this.bufferSize=64*1024,o=o||{};for(var s=Object.keys(o),a=0,u=s.length;a<u;a++){var c=s[a];this[c]=o[c]}if(this.encoding&&
this.setEncoding(this.encoding),this.start!==void 0){if(typeof this.start!="number")throw TypeError("start must be a Number");if(this.end===void 0)this.end=1/0;else if(typeof this.end!="number")throw TypeError(
"end must be a Number");if(this.start>this.end)throw new Error("start must be <= end");this.pos=this.start}if(this.fd!==null){process.nextTick(function(){i._read()});return}e.open(this.path,this.flags,
this.mode,function(l,f){if(l){i.emit("error",l),i.readable=!1;return}i.fd=f,i.emit("open",f),i._read()})}function n(r,o){if(!(this instanceof n))return new n(r,o);Sk.call(this),this.path=r,this.fd=null,
this.writable=!0,this.flags="w",this.encoding="binary",this.mode=438,this.bytesWritten=0,o=o||{};for(var i=Object.keys(o),s=0,a=i.length;s<a;s++){var u=i[s];this[u]=o[u]}if(this.start!==void 0){if(typeof this.
start!="number")throw TypeError("start must be a Number");if(this.start<0)throw new Error("start must be >= zero");this.pos=this.start}this.busy=!1,this._queue=[],this.fd===null&&(this._open=e.open,this.
_queue.push([this._open,this.path,this.flags,this.mode,void 0]),this.flush())}}});var zk=D((x6,Ek)=>{"use strict";Ek.exports=JC;var GC=Object.getPrototypeOf||function(e){return e.__proto__};function JC(e){if(e===null||typeof e!="object")return e;if(e instanceof Object)var t={__proto__:GC(
e)};else var t=Object.create(null);return Object.getOwnPropertyNames(e).forEach(function(n){Object.defineProperty(t,n,Object.getOwnPropertyDescriptor(e,n))}),t}});var _p=D((b6,vp)=>{var be=require("fs"),WC=kk(),KC=Ak(),XC=zk(),gu=require("util"),Ge,vu;typeof Symbol=="function"&&typeof Symbol.for=="function"?(Ge=Symbol.for("graceful-fs.queue"),vu=Symbol.for("gra\
ceful-fs.previous")):(Ge="___graceful-fs.queue",vu="___graceful-fs.previous");function YC(){}function Ik(e,t){Object.defineProperty(e,Ge,{get:function(){return t}})}var wr=YC;gu.debuglog?wr=gu.debuglog(
"gfs4"):/\bgfs4\b/i.test(process.env.NODE_DEBUG||"")&&(wr=function(){var e=gu.format.apply(gu,arguments);e="GFS4: "+e.split(/\n/).join(`
GFS4: `),console.error(e)});be[Ge]||(Ok=global[Ge]||[],Ik(be,Ok),be.close=(function(e){function t(n,r){return e.call(be,n,function(o){o||Tk(),typeof r=="function"&&r.apply(this,arguments)})}return Object.
defineProperty(t,vu,{value:e}),t})(be.close),be.closeSync=(function(e){function t(n){e.apply(be,arguments),Tk()}return Object.defineProperty(t,vu,{value:e}),t})(be.closeSync),/\bgfs4\b/i.test(process.
env.NODE_DEBUG||"")&&process.on("exit",function(){wr(be[Ge]),require("assert").equal(be[Ge].length,0)}));var Ok;global[Ge]||Ik(global,be[Ge]);vp.exports=gp(XC(be));process.env.TEST_GRACEFUL_FS_GLOBAL_PATCH&&
!be.__patched&&(vp.exports=gp(be),be.__patched=!0);function gp(e){WC(e),e.gracefulify=gp,e.createReadStream=S,e.createWriteStream=_;var t=e.readFile;e.readFile=n;function n(v,g,I){return typeof g=="fu\
nction"&&(I=g,g=null),L(v,g,I);function L(M,x,b,K){return t(M,x,function(U){U&&(U.code==="EMFILE"||U.code==="ENFILE")?$o([L,[M,x,b],U,K||Date.now(),Date.now()]):typeof b=="function"&&b.apply(this,arguments)})}}
var r=e.writeFile;e.writeFile=o;function o(v,g,I,L){return typeof I=="function"&&(L=I,I=null),M(v,g,I,L);function M(x,b,K,U,re){return r(x,b,K,function(X){X&&(X.code==="EMFILE"||X.code==="ENFILE")?$o(
[M,[x,b,K,U],X,re||Date.now(),Date.now()]):typeof U=="function"&&U.apply(this,arguments)})}}var i=e.appendFile;i&&(e.appendFile=s);function s(v,g,I,L){return typeof I=="function"&&(L=I,I=null),M(v,g,I,
L);function M(x,b,K,U,re){return i(x,b,K,function(X){X&&(X.code==="EMFILE"||X.code==="ENFILE")?$o([M,[x,b,K,U],X,re||Date.now(),Date.now()]):typeof U=="function"&&U.apply(this,arguments)})}}var a=e.copyFile;
a&&(e.copyFile=u);function u(v,g,I,L){return typeof I=="function"&&(L=I,I=0),M(v,g,I,L);function M(x,b,K,U,re){return a(x,b,K,function(X){X&&(X.code==="EMFILE"||X.code==="ENFILE")?$o([M,[x,b,K,U],X,re||
Date.now(),Date.now()]):typeof U=="function"&&U.apply(this,arguments)})}}var c=e.readdir;e.readdir=f;var l=/^v[0-5]\./;function f(v,g,I){typeof g=="function"&&(I=g,g=null);var L=l.test(process.version)?
function(b,K,U,re){return c(b,M(b,K,U,re))}:function(b,K,U,re){return c(b,K,M(b,K,U,re))};return L(v,g,I);function M(x,b,K,U){return function(re,X){re&&(re.code==="EMFILE"||re.code==="ENFILE")?$o([L,[
x,b,K],re,U||Date.now(),Date.now()]):(X&&X.sort&&X.sort(),typeof K=="function"&&K.call(this,re,X))}}}if(process.version.substr(0,4)==="v0.8"){var d=KC(e);O=d.ReadStream,k=d.WriteStream}var p=e.ReadStream;
p&&(O.prototype=Object.create(p.prototype),O.prototype.open=z);var m=e.WriteStream;m&&(k.prototype=Object.create(m.prototype),k.prototype.open=j),Object.defineProperty(e,"ReadStream",{get:function(){return O},
set:function(v){O=v},enumerable:!0,configurable:!0}),Object.defineProperty(e,"WriteStream",{get:function(){return k},set:function(v){k=v},enumerable:!0,configurable:!0});var y=O;Object.defineProperty(
e,"FileReadStream",{get:function(){return y},set:function(v){y=v},enumerable:!0,configurable:!0});var w=k;Object.defineProperty(e,"FileWriteStream",{get:function(){return w},set:function(v){w=v},enumerable:!0,
configurable:!0});function O(v,g){return this instanceof O?(p.apply(this,arguments),this):O.apply(Object.create(O.prototype),arguments)}function z(){var v=this;E(v.path,v.flags,v.mode,function(g,I){g?
(v.autoClose&&v.destroy(),v.emit("error",g)):(v.fd=I,v.emit("open",I),v.read())})}function k(v,g){return this instanceof k?(m.apply(this,arguments),this):k.apply(Object.create(k.prototype),arguments)}
function j(){var v=this;E(v.path,v.flags,v.mode,function(g,I){g?(v.destroy(),v.emit("error",g)):(v.fd=I,v.emit("open",I))})}function S(v,g){return new e.ReadStream(v,g)}function _(v,g){return new e.WriteStream(
v,g)}var A=e.open;e.open=E;function E(v,g,I,L){return typeof I=="function"&&(L=I,I=null),M(v,g,I,L);function M(x,b,K,U,re){return A(x,b,K,function(X,ze){X&&(X.code==="EMFILE"||X.code==="ENFILE")?$o([M,
[x,b,K,U],X,re||Date.now(),Date.now()]):typeof U=="function"&&U.apply(this,arguments)})}}return e}function $o(e){wr("ENQUEUE",e[0].name,e[1]),be[Ge].push(e),yp()}var yu;function Tk(){for(var e=Date.now(),
t=0;t<be[Ge].length;++t)be[Ge][t].length>2&&(be[Ge][t][3]=e,be[Ge][t][4]=e);yp()}function yp(){if(clearTimeout(yu),yu=void 0,be[Ge].length!==0){var e=be[Ge].shift(),t=e[0],n=e[1],r=e[2],o=e[3],i=e[4];
if(o===void 0)wr("RETRY",t.name,n),t.apply(null,n);else if(Date.now()-o>=6e4){wr("TIMEOUT",t.name,n);var s=n.pop();typeof s=="function"&&s.call(null,r)}else{var a=Date.now()-i,u=Math.max(i-o,1),c=Math.
min(u*1.2,100);a>=c?(wr("RETRY",t.name,n),t.apply(null,n.concat([o]))):be[Ge].push(e)}yu===void 0&&(yu=setTimeout(yp,0))}}});var Pk=D((k6,Rk)=>{function Rt(e,t){typeof t=="boolean"&&(t={forever:t}),this._originalTimeouts=JSON.parse(JSON.stringify(e)),this._timeouts=e,this._options=t||{},this._maxRetryTime=t&&t.maxRetryTime||
1/0,this._fn=null,this._errors=[],this._attempts=1,this._operationTimeout=null,this._operationTimeoutCb=null,this._timeout=null,this._operationStart=null,this._options.forever&&(this._cachedTimeouts=this.
_timeouts.slice(0))}Rk.exports=Rt;Rt.prototype.reset=function(){this._attempts=1,this._timeouts=this._originalTimeouts};Rt.prototype.stop=function(){this._timeout&&clearTimeout(this._timeout),this._timeouts=
[],this._cachedTimeouts=null};Rt.prototype.retry=function(e){if(this._timeout&&clearTimeout(this._timeout),!e)return!1;var t=new Date().getTime();if(e&&t-this._operationStart>=this._maxRetryTime)return this.
_errors.unshift(new Error("RetryOperation timeout occurred")),!1;this._errors.push(e);var n=this._timeouts.shift();if(n===void 0)if(this._cachedTimeouts)this._errors.splice(this._errors.length-1,this.
_errors.length),this._timeouts=this._cachedTimeouts.slice(0),n=this._timeouts.shift();else return!1;var r=this,o=setTimeout(function(){r._attempts++,r._operationTimeoutCb&&(r._timeout=setTimeout(function(){
r._operationTimeoutCb(r._attempts)},r._operationTimeout),r._options.unref&&r._timeout.unref()),r._fn(r._attempts)},n);return this._options.unref&&o.unref(),!0};Rt.prototype.attempt=function(e,t){this.
_fn=e,t&&(t.timeout&&(this._operationTimeout=t.timeout),t.cb&&(this._operationTimeoutCb=t.cb));var n=this;this._operationTimeoutCb&&(this._timeout=setTimeout(function(){n._operationTimeoutCb()},n._operationTimeout)),
this._operationStart=new Date().getTime(),this._fn(this._attempts)};Rt.prototype.try=function(e){console.log("Using RetryOperation.try() is deprecated"),this.attempt(e)};Rt.prototype.start=function(e){
console.log("Using RetryOperation.start() is deprecated"),this.attempt(e)};Rt.prototype.start=Rt.prototype.try;Rt.prototype.errors=function(){return this._errors};Rt.prototype.attempts=function(){return this.
_attempts};Rt.prototype.mainError=function(){if(this._errors.length===0)return null;for(var e={},t=null,n=0,r=0;r<this._errors.length;r++){var o=this._errors[r],i=o.message,s=(e[i]||0)+1;e[i]=s,s>=n&&
(t=o,n=s)}return t}});var Ck=D(xr=>{var QC=Pk();xr.operation=function(e){var t=xr.timeouts(e);return new QC(t,{forever:e&&e.forever,unref:e&&e.unref,maxRetryTime:e&&e.maxRetryTime})};xr.timeouts=function(e){if(e instanceof
Array)return[].concat(e);var t={retries:10,factor:2,minTimeout:1*1e3,maxTimeout:1/0,randomize:!1};for(var n in e)t[n]=e[n];if(t.minTimeout>t.maxTimeout)throw new Error("minTimeout is greater than maxT\
imeout");for(var r=[],o=0;o<t.retries;o++)r.push(this.createTimeout(o,t));return e&&e.forever&&!r.length&&r.push(this.createTimeout(o,t)),r.sort(function(i,s){return i-s}),r};xr.createTimeout=function(e,t){
var n=t.randomize?Math.random()+1:1,r=Math.round(n*t.minTimeout*Math.pow(t.factor,e));return r=Math.min(r,t.maxTimeout),r};xr.wrap=function(e,t,n){if(t instanceof Array&&(n=t,t=null),!n){n=[];for(var r in e)
typeof e[r]=="function"&&n.push(r)}for(var o=0;o<n.length;o++){var i=n[o],s=e[i];e[i]=function(u){var c=xr.operation(t),l=Array.prototype.slice.call(arguments,1),f=l.pop();l.push(function(d){c.retry(d)||
(d&&(arguments[0]=c.mainError()),f.apply(this,arguments))}),c.attempt(function(){u.apply(e,l)})}.bind(e,s),e[i].options=t}}});var Lk=D(($6,Nk)=>{Nk.exports=Ck()});var Dk=D((A6,_u)=>{_u.exports=["SIGABRT","SIGALRM","SIGHUP","SIGINT","SIGTERM"];process.platform!=="win32"&&_u.exports.push("SIGVTALRM","SIGXCPU","SIGXFSZ","SIGUSR2","SIGTRAP","SIGSYS","SIGQUIT","SIGI\
OT");process.platform==="linux"&&_u.exports.push("SIGIO","SIGPOLL","SIGPWR","SIGSTKFLT","SIGUNUSED")});var Uk=D((E6,zo)=>{var we=global.process,br=function(e){return e&&typeof e=="object"&&typeof e.removeListener=="function"&&typeof e.emit=="function"&&typeof e.reallyExit=="function"&&typeof e.listeners==
"function"&&typeof e.kill=="function"&&typeof e.pid=="number"&&typeof e.on=="function"};br(we)?(jk=require("assert"),Ao=Dk(),Fk=/^win/i.test(we.platform),es=require("events"),typeof es!="function"&&(es=
es.EventEmitter),we.__signal_exit_emitter__?Fe=we.__signal_exit_emitter__:(Fe=we.__signal_exit_emitter__=new es,Fe.count=0,Fe.emitted={}),Fe.infinite||(Fe.setMaxListeners(1/0),Fe.infinite=!0),zo.exports=
function(e,t){if(!br(global.process))return function(){};jk.equal(typeof e,"function","a callback must be provided for exit handler"),Eo===!1&&wp();var n="exit";t&&t.alwaysLast&&(n="afterexit");var r=function(){
Fe.removeListener(n,e),Fe.listeners("exit").length===0&&Fe.listeners("afterexit").length===0&&wu()};return Fe.on(n,e),r},wu=function(){!Eo||!br(global.process)||(Eo=!1,Ao.forEach(function(t){try{we.removeListener(
t,xu[t])}catch{}}),we.emit=bu,we.reallyExit=xp,Fe.count-=1)},zo.exports.unload=wu,kr=function(t,n,r){Fe.emitted[t]||(Fe.emitted[t]=!0,Fe.emit(t,n,r))},xu={},Ao.forEach(function(e){xu[e]=function(){if(br(
global.process)){var n=we.listeners(e);n.length===Fe.count&&(wu(),kr("exit",null,e),kr("afterexit",null,e),Fk&&e==="SIGHUP"&&(e="SIGINT"),we.kill(we.pid,e))}}}),zo.exports.signals=function(){return Ao},
Eo=!1,wp=function(){Eo||!br(global.process)||(Eo=!0,Fe.count+=1,Ao=Ao.filter(function(t){try{return we.on(t,xu[t]),!0}catch{return!1}}),we.emit=Zk,we.reallyExit=Mk)},zo.exports.load=wp,xp=we.reallyExit,
Mk=function(t){br(global.process)&&(we.exitCode=t||0,kr("exit",we.exitCode,null),kr("afterexit",we.exitCode,null),xp.call(we,we.exitCode))},bu=we.emit,Zk=function(t,n){if(t==="exit"&&br(global.process)){
n!==void 0&&(we.exitCode=n);var r=bu.apply(this,arguments);return kr("exit",we.exitCode,null),kr("afterexit",we.exitCode,null),r}else return bu.apply(this,arguments)}):zo.exports=function(){return function(){}};
var jk,Ao,Fk,es,Fe,wu,kr,xu,Eo,wp,xp,Mk,bu,Zk});var qk=D((z6,bp)=>{"use strict";var Bk=Symbol();function eN(e,t,n){let r=t[Bk];if(r)return t.stat(e,(i,s)=>{if(i)return n(i);n(null,s.mtime,r)});let o=new Date(Math.ceil(Date.now()/1e3)*1e3+5);t.utimes(
e,o,o,i=>{if(i)return n(i);t.stat(e,(s,a)=>{if(s)return n(s);let u=a.mtime.getTime()%1e3===0?"s":"ms";Object.defineProperty(t,Bk,{value:u}),n(null,a.mtime,u)})})}function tN(e){let t=Date.now();return e===
"s"&&(t=Math.ceil(t/1e3)*1e3),new Date(t)}bp.exports.probe=eN;bp.exports.getMtime=tN});var Wk=D((O6,ns)=>{"use strict";var nN=require("path"),$p=_p(),rN=Lk(),oN=Uk(),Vk=qk(),yn={};function ts(e,t){return t.lockfilePath||`${e}.lock`}function Ap(e,t,n){if(!t.realpath)return n(null,nN.resolve(
e));t.fs.realpath(e,n)}function Sp(e,t,n){let r=ts(e,t);t.fs.mkdir(r,o=>{if(!o)return Vk.probe(r,t.fs,(i,s,a)=>{if(i)return t.fs.rmdir(r,()=>{}),n(i);n(null,s,a)});if(o.code!=="EEXIST")return n(o);if(t.
stale<=0)return n(Object.assign(new Error("Lock file is already being held"),{code:"ELOCKED",file:e}));t.fs.stat(r,(i,s)=>{if(i)return i.code==="ENOENT"?Sp(e,{...t,stale:0},n):n(i);if(!Hk(s,t))return n(
Object.assign(new Error("Lock file is already being held"),{code:"ELOCKED",file:e}));Gk(e,t,a=>{if(a)return n(a);Sp(e,{...t,stale:0},n)})})})}function Hk(e,t){return e.mtime.getTime()<Date.now()-t.stale}
function Gk(e,t,n){t.fs.rmdir(ts(e,t),r=>{if(r&&r.code!=="ENOENT")return n(r);n()})}function ku(e,t){let n=yn[e];n.updateTimeout||(n.updateDelay=n.updateDelay||t.update,n.updateTimeout=setTimeout(()=>{
n.updateTimeout=null,t.fs.stat(n.lockfilePath,(r,o)=>{let i=n.lastUpdate+t.stale<Date.now();if(r)return r.code==="ENOENT"||i?kp(e,n,Object.assign(r,{code:"ECOMPROMISED"})):(n.updateDelay=1e3,ku(e,t));
if(!(n.mtime.getTime()===o.mtime.getTime()))return kp(e,n,Object.assign(new Error("Unable to update lock within the stale threshold"),{code:"ECOMPROMISED"}));let a=Vk.getMtime(n.mtimePrecision);t.fs.utimes(
n.lockfilePath,a,a,u=>{let c=n.lastUpdate+t.stale<Date.now();if(!n.released){if(u)return u.code==="ENOENT"||c?kp(e,n,Object.assign(u,{code:"ECOMPROMISED"})):(n.updateDelay=1e3,ku(e,t));n.mtime=a,n.lastUpdate=
Date.now(),n.updateDelay=null,ku(e,t)}})})},n.updateDelay),n.updateTimeout.unref&&n.updateTimeout.unref())}function kp(e,t,n){t.released=!0,t.updateTimeout&&clearTimeout(t.updateTimeout),yn[e]===t&&delete yn[e],
t.options.onCompromised(n)}function iN(e,t,n){t={stale:1e4,update:null,realpath:!0,retries:0,fs:$p,onCompromised:r=>{throw r},...t},t.retries=t.retries||0,t.retries=typeof t.retries=="number"?{retries:t.
retries}:t.retries,t.stale=Math.max(t.stale||0,2e3),t.update=t.update==null?t.stale/2:t.update||0,t.update=Math.max(Math.min(t.update,t.stale/2),1e3),Ap(e,t,(r,o)=>{if(r)return n(r);let i=rN.operation(
t.retries);i.attempt(()=>{Sp(o,t,(s,a,u)=>{if(i.retry(s))return;if(s)return n(i.mainError());let c=yn[o]={lockfilePath:ts(o,t),mtime:a,mtimePrecision:u,options:t,lastUpdate:Date.now()};ku(o,t),n(null,
l=>{if(c.released)return l&&l(Object.assign(new Error("Lock is already released"),{code:"ERELEASED"}));Jk(o,{...t,realpath:!1},l)})})})})}function Jk(e,t,n){t={fs:$p,realpath:!0,...t},Ap(e,t,(r,o)=>{if(r)
return n(r);let i=yn[o];if(!i)return n(Object.assign(new Error("Lock is not acquired/owned by you"),{code:"ENOTACQUIRED"}));i.updateTimeout&&clearTimeout(i.updateTimeout),i.released=!0,delete yn[o],Gk(
o,t,n)})}function sN(e,t,n){t={stale:1e4,realpath:!0,fs:$p,...t},t.stale=Math.max(t.stale||0,2e3),Ap(e,t,(r,o)=>{if(r)return n(r);t.fs.stat(ts(o,t),(i,s)=>i?i.code==="ENOENT"?n(null,!1):n(i):n(null,!Hk(
s,t)))})}function aN(){return yn}oN(()=>{for(let e in yn){let t=yn[e].options;try{t.fs.rmdirSync(ts(e,t))}catch{}}});ns.exports.lock=iN;ns.exports.unlock=Jk;ns.exports.check=sN;ns.exports.getLocks=aN});var Xk=D((T6,Kk)=>{"use strict";var uN=_p();function cN(e){let t=["mkdir","realpath","stat","rmdir","utimes"],n={...e};return t.forEach(r=>{n[r]=(...o)=>{let i=o.pop(),s;try{s=e[`${r}Sync`](...o)}catch(a){
return i(a)}i(null,s)}}),n}function lN(e){return(...t)=>new Promise((n,r)=>{t.push((o,i)=>{o?r(o):n(i)}),e(...t)})}function fN(e){return(...t)=>{let n,r;if(t.push((o,i)=>{n=o,r=i}),e(...t),n)throw n;return r}}
function pN(e){if(e={...e},e.fs=cN(e.fs||uN),typeof e.retries=="number"&&e.retries>0||e.retries&&typeof e.retries.retries=="number"&&e.retries.retries>0)throw Object.assign(new Error("Cannot use retri\
es with the sync api"),{code:"ESYNC"});return e}Kk.exports={toPromise:lN,toSync:fN,toSyncOptions:pN}});var Qk=D((I6,Dn)=>{"use strict";var Oo=Wk(),{toPromise:Su,toSync:$u,toSyncOptions:Ep}=Xk();async function Yk(e,t){let n=await Su(Oo.lock)(e,t);return Su(n)}function dN(e,t){let n=$u(Oo.lock)(e,Ep(t));
return $u(n)}function mN(e,t){return Su(Oo.unlock)(e,t)}function hN(e,t){return $u(Oo.unlock)(e,Ep(t))}function gN(e,t){return Su(Oo.check)(e,t)}function yN(e,t){return $u(Oo.check)(e,Ep(t))}Dn.exports=
Yk;Dn.exports.lock=Yk;Dn.exports.unlock=mN;Dn.exports.lockSync=dN;Dn.exports.unlockSync=hN;Dn.exports.check=gN;Dn.exports.checkSync=yN});function rS(e){return(process.env.PATH?.split(":").filter(Eu.isAbsolute)??[]).map(n=>(0,Eu.join)(n,e)).find(wN)}function wN(e){return oe(()=>((0,To.accessSync)(e,To.constants.X_OK),(0,To.statSync)(e).
isFile()))??!1}var To,Eu,oS=N(()=>{"use strict";To=require("node:fs"),Eu=require("node:path");Y()});var HN={};Ar(HN,{examineProtection:()=>VN,run:()=>qN});module.exports=LS(HN);Y();var Us=require("node:fs"),lg=require("node:path");Y();dt();var Up=require("node:fs"),Un=require("node:path");var Cu=require("node:fs"),Fp=require("node:path");Y();Pu();function Mp(e){try{let t=Ru(["rev-parse","--show-toplevel","--git-common-dir","--show-prefix"],{cwd:e}),[n="",r="",o="",...i]=t.toString().split(
`
`);if(i.length>1)throw new J(`donegate cannot work in a folder with a line break in its path. Rename ${e}`);return{workdir:n,commonDir:(0,Cu.realpathSync)((0,Fp.resolve)((0,Cu.realpathSync)(e),r)),prefix:o.
replace(/\/$/,"")}}catch(t){throw t instanceof Er?t.message.includes("not a git repository")?new J(`${e} is not in a git repository, and donegate needs one to see what changes. Go to your project, or \
run \`git init\` here (no commit is needed).`):new J(t.message):t}}var Zp=require("node:crypto");function St(e){return(0,Zp.createHash)("sha256").update(e).digest("hex")}function Po(e){return(0,Un.join)(e,"approval","routes")}function zr(e,t=""){return(0,Un.join)(e,"approval","receipts",t)}function Or(e,t){return`${e.replace(/[^\w-]/g,"_").slice(0,40)}-${St(JSON.stringify(
t)).slice(0,12)}`}function Tr(e){try{let{workdir:t,commonDir:n}=Mp(e);return(0,Un.basename)(n)===".git"?(0,Un.dirname)(n):t}catch{return(0,Up.realpathSync)(e)}}var Nt=require("node:fs"),it=require("node:path"),Gu=Pt(us());Te();Y();var mt=require("node:fs"),Qp=require("node:path");Y();function Fo(e){return(0,mt.mkdirSync)(e,{recursive:!0,mode:448}),e}function Gn(e,t){Fo((0,Qp.dirname)(e));let n=`${e}.${process.pid}.${Date.now()}`;
try{(0,mt.writeFileSync)(n,t,{mode:384,flag:"wx"}),(0,mt.renameSync)(n,e)}catch(r){throw oe(()=>(0,mt.rmSync)(n)),r}}function ht(e){try{return(0,mt.readFileSync)(e)}catch(t){if(t.code==="ENOENT")return;throw t}}dt();Me();var hs=1,Ju="dist/donegate.cjs",ed=[Ju,"dist/approval.cjs"],Wu=Do(B),h$=W({file:C(),path:ke(C()),isOwn:Rr()}),g$=W({name:C(),before:se(Wu),after:Wu,mark:C()}),y$=W({version:Oe(hs),generation:C(),host:C(),
server:C(),project:Ht(C()),selection:W({guards:ke(C()),guardsWrites:Rr()}),sources:ke(h$),entry:Wu,changes:ke(g$),pins:ke(W({tool:C(),fingerprint:C()})),ungatedTools:ke(C())});function td(e,t){return(0,it.join)(
Po(e),t===null?"everywhere":Or((0,it.basename)(t),[t]))}function nd(e,{project:t,host:n,server:r}){return(0,it.join)(td(e,t),`${n}-${encodeURIComponent(r)}`)}function gs(e){return(0,it.join)(e,"../../\
../..")}function Ku(e,t){let n=td(e,t);return((0,Nt.existsSync)(n)?(0,Nt.readdirSync)(n).sort():[]).flatMap(r=>{let[,o,i]=/^([a-z]+)-(.+)$/.exec(r)??[];return o&&i?{dir:(0,it.join)(n,r),host:o,server:decodeURIComponent(
i)}:[]})}function Qt(e){return(0,it.join)(e,"route.json")}function en(e){let t=ot(String(ht(Qt(e))));if(B(t)&&Number(t.version)>hs)throw new J(`A newer donegate wrote ${Qt(e)}. Upgrade donegate.`);return Vt(
y$,t)?t:void 0}function wn(e){return(0,it.join)(e,"launch")}function Xu(e){return ed.map(t=>(0,it.join)(e,t))}function Jn(e){return(0,it.join)(e,"notes")}function Yu(e,t){for(let n of ed)Gn((0,it.join)(
e,n),(0,Nt.readFileSync)((0,it.join)(Ro(),n)));Gn(wn(e),v$(e)),(0,Nt.chmodSync)(wn(e),448),Gn(Qt(e),JSON.stringify({version:hs,...t})),(0,Nt.rmSync)(Jn(e),{recursive:!0,force:!0})}function ys(e){(0,Nt.rmSync)(
e,{recursive:!0,force:!0})}function v$(e){return`#!/bin/sh
# Written by \`donegate protect\`, format ${hs}. Starts one MCP server behind the approval gate.
# If donegate is no longer installed, the ${Ju} in this folder can still run \`unprotect\`.
for node in "$DONEGATE_NODE" ${(0,Gu.quote)([process.execPath])} "$(command -v node)"; do
  [ -x "$node" ] && exec "$node" ${(0,Gu.quote)([(0,it.join)(e,Ju),"proxy","--route",e])}
done
echo "donegate found no Node. Install Node 20 or later, then run donegate protect again." >&2
exit 70
`}var Vh=require("node:child_process"),Ec=require("node:path");Te();Y();dt();var qr=require("node:fs"),$n=require("node:path");_s();id();ud();Y();xn();var Ih=Pt(Oh()),Ur=Pt(pc());Y();var Wo=class extends J{line;constructor(t,n){super(t),this.line=n}};function Rh(e){let t=e.replace(/^\s*\n/,""),n=Rs(e)-Rs(t)+1,r=/^---(?!-)(.*)/.exec(t)?.[1]?.trim().toLowerCase();
if(r===void 0)return{data:{},body:e,bodyOffset:0};if(!["","yaml","yml"].includes(r))throw new Wo("front matter must be YAML",n);if(!/\n---[ \t]*(\n|$)/.test(t))throw new Wo("the front matter has no cl\
osing ---",n);try{let{data:o,content:i}=(0,Ih.default)(t,{engines:{yaml:Rz,js:Th,javascript:Th}});return{data:o,body:i,bodyOffset:Rs(e)-Rs(i)}}catch(o){let{reason:i,mark:s}=o instanceof Ur.YAMLException?
o:{};throw new Wo(`the front matter is not valid YAML: ${i??fe(o)}`,n+(s?.line??0))}}function Rz(e){let t=(0,Ur.safeLoad)(e,{schema:Ur.FAILSAFE_SCHEMA})??{};if(typeof t!="object"||Array.isArray(t))throw new Error(
'expected lines of the form "key: value"');return t}function Th(){throw new Error("code is never run")}function Rs(e){return e.split(`
`).length}Me();function Ph(e,t){return t==="."||e===t||e.startsWith(t==="/"?"/":`${t}/`)}var Uh=require("node:fs"),$c=require("node:path"),Ls=require("node:util");Zh();Te();Y();xn();Me();function Qo(e,t=[]){try{let n=gt((0,Uh.readFileSync)(e)),r=JSON.parse(e.endsWith(".toml")?JSON.stringify(
Sc(n)):n.trim()||"{}");return t.reduce((o,i)=>B(o)&&Object.hasOwn(o,i)?o[i]:void 0,r)}catch(n){if(/^ENO(ENT|TDIR)$/.test(n.code??""))return;throw new J(`Could not read ${e}: ${fe(n).split(`
`)[0]}`)}}function Dt(e,t=[]){return e.map(n=>{let r=Qo(n.file,n.path),o=new Map(Object.entries(B(r)?r:{}));for(let s of n.isOwn?t:[])o.set(s.name,Fz(s,o.get(s.name)));let i=[...o].filter(s=>B(s[1]));
return{...n,servers:Object.assign(Object.create(null),Object.fromEntries(i))}})}function Fz({before:e,after:t,mark:n},r){if(!B(r)||r[n]!==t[n])return r;if(!e)return;let o=s=>(0,Ls.isDeepStrictEqual)(r[s],
t[s])?e[s]:r[s],i=Object.keys({...e,...r}).filter(s=>o(s)!==void 0);return Object.fromEntries(i.map(s=>[s,o(s)]))}function Br(e,t){return e.find(({isOwn:n})=>n)?.servers[t]}function vt(e,t,n){let r=t.
map(({servers:o})=>o[n]).filter(B);return r.length>0?e.merge(r):void 0}function or({transportKeys:e},t){return Object.fromEntries(Object.entries(t).filter(([n])=>e.includes(n)))}function Ds(e,t){return Object.
fromEntries(Object.entries(e).filter(([n])=>!t.includes(n)))}function js(e,{sources:t,changes:n,server:r,entry:o}){let i=Dt(t,n),s=vt(e,i,r);if(!s)return"the server's entry has been removed";let a=i.find(
({servers:u})=>u[r])?.file;if(!(0,Ls.isDeepStrictEqual)(or(e,s),o))return`the server's entry in ${a} has changed`}function ei(e,t,n){return n.every(({name:r,after:o,mark:i})=>{let s=vt(e,t,r)??{};return i!==
"command"?s[i]===o[i]:(0,Ls.isDeepStrictEqual)(or(e,s),or(e,o))})}function Sn(e,t){let{success:n,output:r,issues:o}=Ct(e,t);if(n)return r;let[i]=o;throw new J(`The gate cannot use the "${Lo(i)}" of th\
is server's entry: ${i.message}`)}function jt(e){return(0,$c.dirname)(e)===e?[e]:[e,...jt((0,$c.dirname)(e))]}var Mz=["Elicitation","ElicitationResult"],Zz=/\bElicitation(Result)?["']?\s*:/,Uz=["skills","agents","commands"];function Bh(e,{cwd:t,env:n,project:r}){let o=[...new Set([t,...jt(t).filter(l=>Ph(l,r)),
r])],i=o.map(l=>od({cwd:l,env:n})),s=new Set(i.flat().map(({file:l})=>l)),a=Vz(Wn(n),i),u=[...s,...a.flatMap(Hz)].flatMap(l=>Mz.filter(f=>Bz(l,f,e)).map(f=>`an ${f} hook in ${l}`)),c=[...o.map(l=>(0,$n.join)(
l,".claude")),Wn(n),...a].flatMap(l=>Uz.flatMap(f=>Gz((0,$n.join)(l,f)))).filter(Jz).map(l=>`an elicitation hook in ${l}`);return[...new Set([...u,...c])]}function Ac(e,t){let n=Qu(e);return B(n)?n[t]:
void 0}function Bz(e,t,n){return[Ac(e,"hooks")].flat().flatMap(o=>B(o)?[o,o.hooks]:[]).flatMap(o=>B(o)?o[t]:[]).some(o=>B(o)&&[o.hooks??[]].flat().length>0&&qz(o.matcher,n))}function qz(e,t){return typeof e!=
"string"||e.split(/\s*,\s*/).includes(t)?!0:oe(()=>new RegExp(e).test(t))??!0}function Vz(e,t){let n=o=>t.every(i=>ad(i,["enabledPlugins",o],!1)),r=Ac((0,$n.join)(e,"plugins","installed_plugins.json"),
"plugins");return Object.entries(B(r)?r:{}).flatMap(([o,i])=>n(o)?[]:i).flatMap(o=>B(o)&&typeof o.installPath=="string"?o.installPath:[])}function Hz(e){let t=(0,$n.join)(e,".claude-plugin","plugin.js\
on"),n=[Ac(t,"hooks")].flat().filter(r=>typeof r=="string");return[t,...["hooks/hooks.json",...n].map(r=>(0,$n.resolve)(e,r))]}function Gz(e){return(oe(()=>(0,qr.readdirSync)(e,{recursive:!0,encoding:"\
utf8"}))??[]).map(t=>(0,$n.join)(e,t)).filter(t=>t.endsWith(".md")&&(0,qr.statSync)(t,{throwIfNoEntry:!1})?.isFile())}function Jz(e){let t=gt((0,qr.readFileSync)(e)),n=t.search(Zz);return n>=0&&n<t.length-
(oe(()=>Rh(t).body.length)??0)}var Hh=se($t(C(),C()),{}),Wz=W({command:C(),args:se(ke(C()),[]),env:Hh}),Kz=W({type:_n(["http","streamable-http"],"it fronts only stdio and streamable HTTP servers"),url:C(),headers:Hh,headersHelper:se(
jo('it runs no helper. Put the headers in "headers"'))}),Fs={program:"claude",name:"Claude Code",clientName:"claude-code",transportKeys:["type","command","args","env","url","headers","headersHelper"],
listSources({cwd:e,env:t,project:n}){let r=(0,Ec.join)(t.CLAUDE_CONFIG_DIR||t.HOME||Zn(),".claude.json"),o=jt(e).map(i=>(0,Ec.join)(i,".mcp.json"));return[{file:r,path:["projects",n,"mcpServers"],isOwn:!0},
...[...o,r].map(i=>({file:i,path:["mcpServers"],isOwn:!1}))]},merge:([e={}])=>e,toTarget(e,{cwd:t,env:n}){let r=u=>u.replace(/\$\{(\w+)(?::-([^}]*))?\}/g,(c,l,f)=>n[l]??f??c),o=u=>Object.fromEntries(Object.
entries(u).map(([c,l])=>[c,r(l)]));if("url"in e){let{url:u,headers:c}=Sn(Kz,e);return{url:r(u),headers:o(c)}}let{command:i,args:s,env:a}=Sn(Wz,e);return{command:r(i),args:s.map(r),env:{...n,...o(a)},cwd:t}},
isEverywhere:()=>!1,plan(e,t,n){let o={...Ds(vt(Fs,t,e)??{},[...Fs.transportKeys,"oauth"]),type:"stdio",command:n,args:[],env:{}},i=t.some(({isOwn:s,servers:a})=>!s&&a[e]);return{changes:[{name:e,before:Br(
t,e),after:o,mark:"command"}],note:i?"`claude mcp list` will warn that two scopes define it. Keep both.":void 0}},async write(e,t,n,r){t&&qh(["remove",e],r),n&&qh(["add-json",e,JSON.stringify(n)],r)},
findAnswerers:Bh};function qh([e="",...t],{cwd:n,env:r}){let o={cwd:n,env:r,input:"",encoding:"utf8",timeout:6e4},{status:i,stderr:s,error:a}=(0,Vh.spawnSync)("claude",["mcp",e,"--scope","local",...t],
o);if(i!==0)throw new J(`\`claude mcp ${e}\` failed: ${a?.message??s.trim()}`)}var ig=require("node:fs"),Hr=require("node:path"),sg=require("node:util");Te();eg();Ic();Y();Me();var Rc=se($t(C(),C()),{}),tg=W({command:C(),args:se(ke(C()),[]),env:Rc,cwd:se(C(),".")}),Pc=W({url:C(),bearer_token_env_var:se(C()),http_headers:Rc,env_http_headers:Rc,http_headers_helper:se(jo("it ru\
ns no helper. Put the headers in env_http_headers"))}),Yz=W({environment_id:se(Oe("local","it runs only on this machine"))}),ag=[...Object.keys(Pc.entries),"auth","oauth","oauth_resource","scopes"],Qz=[
{key:"approval_policy",answers:eO,effect:"declines every prompt"},{key:"approvals_reviewer",answers:e=>e!=="user",effect:"hands approvals to a model"}],ti={program:"codex",name:"Codex",clientName:"cod\
ex-mcp-client",transportKeys:[...Object.keys(tg.entries),"env_vars",...ag],listSources:e=>ng(e).map(t=>({file:t,path:["mcp_servers"],isOwn:t===ug(e)})),merge:e=>e.reduceRight(cg),toTarget(e,{cwd:t,env:n}){
if(Sn(Yz,e),!("url"in e)){let u=Sn(tg,e);return{...u,env:{...n,...u.env},cwd:(0,Hr.resolve)(t,u.cwd)}}let{url:r,bearer_token_env_var:o,http_headers:i,env_http_headers:s}=Sn(Pc,e),a={...i};for(let[u,c]of Object.
entries(s))n[c]&&(a[u]=n[c]);if(o&&!n[o])throw new J(`The server's token is in ${o}, which is not set.`);return o&&(a.Authorization=`Bearer ${n[o]}`),{url:r,headers:a}},isEverywhere:rg,plan(e,t,n){let r=Br(
t,e);if(r&&rg(e,t))return{changes:[{name:e,before:r,after:og(r,n),mark:"command"}],note:"Codex has this server in every project, so it is protected in all of them."};let o=`${e}-gated`;if(vt(ti,t,o))throw new J(
`Codex already has a server ${o}, whose name the gate needs. Unprotect or rename it.`);let i=vt(ti,t,e)??{},s={...r??("url"in i?{url:i.url}:{command:i.command}),enabled:!1};return{changes:[{name:o,after:og(
i,n),mark:"command"},{name:e,before:r,after:s,mark:"enabled"}],note:`The project's own file defines it, so Codex now knows it as ${o}. Your config turns off the name ${e}, in other projects too.`}},async write(e,t,n,r){
let o=Object.keys({...t,...n}).filter(u=>!(0,sg.isDeepStrictEqual)(t?.[u],n?.[u])),i=(u,c)=>({keyPath:u,mergeStrategy:"replace",value:c??null}),s=`mcp_servers.${/^[\w-]+$/.test(e)?e:JSON.stringify(e)}`,
a=t&&n?o.map(u=>i(`${s}.${u}`,n[u])):[i(s,n)];await Qh(r,{"config/batchWrite":{edits:a}}).catch(u=>{throw new J(`Codex did not change its config: ${fe(u)||"no `codex` is on PATH"}`)})},findAnswerers:(e,t)=>Qz.
flatMap(({key:n,answers:r,effect:o})=>{let i=ng(t).find(s=>Qo(s,[n])!==void 0);return i&&r(Qo(i,[n]))?`${n} in ${i}, which ${o}`:[]})};function eO(e){return e==="never"||B(e)&&B(e.granular)&&!e.granular.
mcp_elicitations}function ug({env:e}){return(0,Hr.join)(Zs(e),"config.toml")}function ng(e){let t=ug(e),n=jt(e.cwd),r=n.findIndex(a=>(0,ig.existsSync)((0,Hr.join)(a,".git"))),o=n.slice(0,Math.max(r,0)+
1);return[...([...o,e.project].some(a=>Qo(t,["projects",a,"trust_level"])==="trusted")?o.map(a=>(0,Hr.join)(a,".codex","config.toml")):[]).filter(a=>a!==t),t]}function rg(e,t){return t.every(({isOwn:n,
servers:r})=>n||!Object.keys(or(ti,r[e]??{})).length)}function cg(e,t){let n={...e};for(let[r,o]of Object.entries(t)){let i=e[r];n[r]=B(i)&&B(o)?cg(i,o):o}return n}function og(e,t){let n={...Ds(e,[...ag,
"cwd"]),command:t,args:[]};if(!("url"in e))return n;let{bearer_token_env_var:r,env_http_headers:o}=Sn(Pc,e);return{...n,env_vars:[r??[],Object.values(o)].flat()}}var An=[Fs,ti],Bs=An.map(({clientName:e})=>e);function Cc(e){let t=An.filter(({program:n})=>e===void 0||e===n);if(t.length>0)return t;throw new ge(`Expected --host ${An.map(({program:n})=>n).join(" or\
 ")}, and found ${e}`)}function ni({cwd:e,env:t}){let n=Tr(e);if((0,Us.existsSync)((0,lg.join)(n,".git")))return{cwd:(0,Us.realpathSync)(e),env:t,project:n};let r=jt(n).find(o=>Ku(nt(),o).length>0)??n;
return{cwd:r,env:t,project:r}}function rn({project:e}){return[e,null].flatMap(t=>Ku(nt(),t)).flatMap(({dir:t,host:n,server:r})=>An.filter(({program:o})=>o===n).map(o=>({dir:t,router:o,server:r})))}var yg=require("node:fs"),Gr=require("node:path"),vg=require("node:util"),_g=Pt(us());Y();dt();var At=require("node:fs"),qs=require("node:path");Y();var fg=5e3;function Vs(e,t){return(0,qs.join)(Jn(e),t)}function ri(e,t){return ht(Vs(e,t))?.toString()}function Nc(e,t,n){Gn(Vs(e,t),n)}function pg(e){let t=(0,qs.join)(Jn(e),`lease-${process.pid}`);if(!(0,At.existsSync)(
t)){for(let n of mg(e))hg(n.pid)||(0,At.rmSync)(n.file,{force:!0});Gn(t,""),setInterval(()=>(0,At.utimes)(t,new Date,new Date,()=>{}),fg).unref(),process.once("exit",()=>(0,At.rmSync)(t,{force:!0}))}}
function dg(e){let t=n=>Date.now()-((0,At.statSync)(n,{throwIfNoEntry:!1})?.mtimeMs??0)<4*fg;return mg(e).filter(({pid:n,file:r})=>hg(n)&&t(r)).length}function mg(e){return((0,At.existsSync)(Jn(e))?(0,At.readdirSync)(
Jn(e)):[]).filter(t=>/^lease-\d+$/.test(t)).map(t=>({pid:Number(t.slice(6)),file:(0,qs.join)(Jn(e),t)}))}function hg(e){return oe(()=>process.kill(e,0))??!1}var tO={active:"ok","pending restart":"note",stale:"note",drifted:"problem",broken:"problem"};function Lc(e){return zr(gs(e),Or((0,Gr.basename)(e),[(0,Gr.basename)((0,Gr.dirname)(e)),(0,Gr.basename)(e)]))}
function oi(e,t){let{dir:n,router:r,server:o}=e,i=(0,_g.quote)(["donegate","protect",o,"--host",r.program]),s={server:o,host:r.name,receipts:Lc(n)};try{let a=en(n);if(!a)throw new J(`${Qt(n)} cannot b\
e read`);return{...s,...nO(e,a,t,i),...a.selection,gatedTools:a.pins.map(({tool:u})=>u),ungatedTools:a.ungatedTools,answerers:r.findAnswerers(o,t),isOutdated:!(0,vg.isDeepStrictEqual)(gg(n),gg(Ro()))}}catch(a){
let u={guards:[],guardsWrites:!1,gatedTools:[],ungatedTools:[],answerers:[]};return{...s,state:"broken",detail:fe(a),...u,isOutdated:!1}}}function gg(e){return Xu(e).map(ht)}function nO({dir:e,router:t},n,r,o){
let i=Dt(t.listSources(r));if(!n.changes.every(({name:f,mark:d,after:p})=>vt(t,i,f)?.[d]===p[d]))return{state:"broken",detail:`${t.name} no longer sends it through the gate here`,fix:o};let a=[wn(e),...Xu(
e)].find(f=>!(0,yg.existsSync)(f));if(a)return{state:"broken",detail:`${a} is missing`,fix:o};let u=ri(e,"drift")??js(t,n);if(u)return{state:"drifted",detail:`${u}, so its calls are refused`,fix:o};if(!ei(
t,i,n.changes))return{state:"broken",detail:"the gate's entry was edited",fix:o};let c=dg(e);if(c>0)return{state:"active",detail:`${c} live ${c===1?"connection goes":"connections go"} through the gate`};
let l=ri(e,"start");return l?{state:"broken",detail:`its last start failed: ${l}`,fix:o}:l===""?{state:"stale",detail:`no conversation uses it now. ${t.name} will start it gated`}:{state:"pending rest\
art",detail:`restart ${t.name}. A conversation that is open now is not gated`}}function Dc(e){let t=rn(e),n=r=>{let o=Dt(r.listSources(e));return[...new Set(o.flatMap(({servers:i})=>Object.keys(i)))].
filter(i=>{let{command:s,enabled:a}=vt(r,o,i)??{};return a!==!1&&!t.some(({dir:u})=>wn(u)===s)})};return An.flatMap(r=>{try{return n(r).map(o=>`${o} (${r.name})`)}catch(o){if(!(o instanceof J))throw o;
return`any of ${r.name}'s (${o.message})`}})}function wg({server:e,host:t,state:n,detail:r,fix:o,answerers:i}){let s=`MCP server ${e} (${t})`;return[{subject:s,level:tO[n],text:`${n}: ${r}.`,fix:o},...i.
map(a=>({subject:s,level:"problem",text:`Its prompts could be answered for you by ${a}. Remove that.`}))]}var ko=require("node:fs"),vk=require("node:os"),_k=require("node:path"),wk=require("node:readline");var Rg=require("node:util");var rO=Pt(ss());Te();sr();var Hs=je(Vn(),0),n2=W({type:Oe("assistant"),timestamp:C(),message:W({id:C(),usage:W({input_tokens:Hs,output_tokens:Hs,cache_read_input_tokens:Hs,cache_creation_input_tokens:Hs})})});var xg=require("node:fs"),Mc=Pt(ss());Te();sr();Te();sr();function Gs(e,t){let n=W({type:Oe("event_msg"),payload:W({type:_n(t)})}),r=Vr(e,-(2**20)).filter(o=>t.some(i=>o.includes(`"${i}"`)));return ir(r,n).at(-1)?.payload.type}var jc=je(Vn(),0),oO=W({type:Oe("token_usage_record"),timestamp:C(),payload:W({usage:W({input_tokens:jc,cached_input_tokens:jc,output_tokens:jc})})}),Fc=(e,t)=>({reviewer:{effort:e},challenger:{effort:e},
hunter:{effort:t}}),iO={presets:{cheap:Fc("medium","low"),balanced:Fc("high","medium"),thorough:Fc("xhigh","high")},summon:(e,t)=>`As the donegate skill asks, spawn ${t===1?"one subagent":`${t} subage\
nts`} as ${e} with spawn_agent, and wait. Any message will do: the gate briefs it and reads its verdict. Change no file meanwhile.`,askCommand({brief:e,answer:t},{model:n,effort:r}){let o=["codex","ex\
ec","--sandbox","read-only","--ephemeral","--output-last-message",t];return n&&o.push("--model",n),r&&o.push("-c",`model_reasoning_effort=${JSON.stringify(r)}`),`${(0,Mc.default)([...o,"-"])} < ${(0,Mc.default)(
[e])}`},subagentState(e){if(!(0,xg.existsSync)(e))return"unknown";let t=Gs(e,["task_started","task_complete","turn_aborted"]);return!t||t==="task_started"?"working":"ended"},async readTokens(e,t,n){let r=(await Oc(
e,'"token_usage_record"',oO)).map(({timestamp:o,payload:{usage:i}})=>({timestamp:o,input:i.input_tokens-i.cached_input_tokens,cachedInput:i.cached_input_tokens,output:i.output_tokens}));return Tc(r,t,
n)}};Y();var Sg=require("node:fs"),si=require("node:path");Te();xn();var Js="Carry out the donegate ticket in your brief. If you have no such brief, say so and stop.";Te();var Ke=je(C(),""),w2=W({hook_event_name:Ke,session_id:Ke,cwd:Ke,transcript_path:Ke,agent_id:Ke,agent_type:Ke,prompt:Ke,command_name:Ke,command_args:Ke,tool_name:Ke,tool_input:je($t(C(),rt()),{}),
last_assistant_message:Ke,background_tasks:je(ke(W({type:Ke,status:Ke})),[]),file_path:Ke,error:Ke});function ii({tool_input:e},t){return ms(Ke,e[t])}function bg(e,t){return{hookSpecificOutput:{hookEventName:e,additionalContext:t}}}_s();Te();sr();var sO=16*2**20;function kg(e){let t=W({type:Oe("queue-operation"),operation:C(),content:je(C(),"")}),n=[];for(let{operation:r,content:o}of ir(Vr(e,-sO).filter(i=>i.includes('"queue-operatio\
n"')),t))r==="enqueue"?n.push(o):r==="dequeue"?n.shift():n.includes(o)&&n.splice(n.indexOf(o),1);return n}var Zc=Wn(),aO=["DONEGATE_HOME","XDG_STATE_HOME","HOME","NODE_OPTIONS","DONEGATE_NODE"],uO=Je(C(),qn(),W({disableAllHooks:se(rt()),allowManagedHooksOnly:se(rt()),enabledPlugins:je($t(C(),rt()),{}),env:je(
$t(C(),rt()),{})})),$g={id:"claude",prefix:"/donegate:",facts:{hostPrograms:["claude","@anthropic-ai/claude-code"],hostSettings:[".claude/settings*.json",".claude.json",(0,si.join)(Zc,"settings*.json").
slice(1)],writableDirs:[(0,si.join)(Zc,"plans"),(0,si.join)(Zc,"projects","*","memory")]},shellMarks:["DONEGATE_AGENT_SHELL"],readTyped({hook_event_name:e,command_name:t,command_args:n,agent_id:r}){let o=/^donegate:(.+)$/.
exec(t)?.[1];return e==="UserPromptExpansion"&&o&&!r?{name:o,line:n}:void 0},startFolder({cwd:e}){let t=process.env.CLAUDE_PROJECT_DIR;if(!t||!e.startsWith(`${t}/`))return e;let n=e.slice(t.length+1).
split("/");return n.some((r,o)=>(0,Sg.existsSync)((0,si.join)(t,...n.slice(0,o+1),".git")))?e:t},readAction:cO,adjustDispatch({tool_name:e,tool_input:{subagent_type:t,run_in_background:n}},r){if(!(e!==
"Agent"||!String(t).startsWith("donegate:")))return{updatedInput:{subagent_type:t,run_in_background:n,description:"donegate ticket",prompt:Js,...r}}},messageTools:/^SendMessage$/,canPlay:({agent_type:e},t)=>e===
`donegate:${t}`,willStopAgain:({background_tasks:e})=>e.some(({type:t,status:n})=>["subagent","workflow"].includes(t)&&["running","pending",""].includes(n)),hasQueuedSkill:({transcript_path:e})=>kg(e).
some(t=>/^\/(donegate:(?!spec\b|create-|update-)|(stop|add|accept)(\s|$))/.test(t)),wouldKeepBlocked:()=>!1,wouldLoseHooks({file_path:e}){let t=e?ht(e):void 0,{success:n,output:r}=Ct(uO,t&&gt(t));return n?
!!(r.disableAllHooks||r.allowManagedHooksOnly)||Object.entries(r.enabledPlugins).some(([o,i])=>o.startsWith("donegate@")&&!i)||aO.some(o=>o in r.env&&r.env[o]!==process.env[o]):!1},answer:e=>({decision:"\
block",reason:e,hookSpecificOutput:{hookEventName:"UserPromptExpansion",suppressOriginalPrompt:!0}}),keepWorking:({toAgent:e})=>bg("Stop",e),allowance:{permissionDecision:"allow"}};function cO(e){let{
cwd:t}=e,n=r=>ii(e,r);switch(e.tool_name){case"Bash":case"Monitor":return{kind:"shell",command:n("command"),cwd:t};case"Edit":case"MultiEdit":case"Write":return{kind:"write",path:n("file_path"),cwd:t};case"\
NotebookEdit":return{kind:"write",path:n("notebook_path"),cwd:t};case"Read":return{kind:"read",path:n("file_path"),cwd:t};case"Grep":return{kind:"search",path:n("path")||t,glob:n("glob")||void 0,cwd:t};default:
return}}sr();Ic();var Ag={id:"codex",prefix:"$donegate:",facts:{hostPrograms:["codex","@openai/codex"],hostSettings:[".codex",Zs().slice(1)].flatMap(e=>[`${e}/config.toml`,`${e}/hooks.json`]),writableDirs:[]},shellMarks:[
"CODEX_THREAD_ID","CODEX_SESSION_ID"],readTyped({hook_event_name:e,prompt:t,agent_id:n}){let[r,o]=/^\s*\$donegate:([\w-]+)(?=\s|$)/.exec(t)??[];if(!(e!=="UserPromptSubmit"||!r||!o||n))return{name:o,line:t.
slice(r.length)}},startFolder:({cwd:e})=>e,readAction(e){let{tool_name:t,cwd:n}=e;if(t==="Bash")return{kind:"shell",command:ii(e,"command"),cwd:n};if(t==="apply_patch")return{kind:"patch",text:ii(e,"c\
ommand"),cwd:n}},adjustDispatch({tool_name:e,tool_input:{task_name:t}},n){return!n||!e.endsWith("spawn_agent")?void 0:{permissionDecision:"allow",updatedInput:{...t===void 0?{fork_context:!1}:{task_name:t,
fork_turns:"none"},message:Js,model:n.model,reasoning_effort:n.effort}}},messageTools:/(send_input|send_message|followup_task)$/,canPlay:({transcript_path:e})=>!/"forked_from_id": ?"/.test(Vr(e,2**20)[0]??
""),willStopAgain:()=>!1,hasQueuedSkill:()=>!1,wouldKeepBlocked:({transcript_path:e})=>Gs(e,["task_started","item_completed"])==="item_completed",wouldLoseHooks:()=>!1,answer:e=>({decision:"block",reason:e}),
keepWorking:({toAgent:e})=>({decision:"block",reason:e}),allowance:{}};var Uc=[$g,Ag],lO={hostPrograms:Uc.flatMap(({facts:e})=>e.hostPrograms),hostSettings:Uc.flatMap(({facts:e})=>e.hostSettings),writableDirs:Uc.flatMap(({facts:e})=>e.writableDirs)};Y();var Bc=require("node:util");function Eg(e){let t=Math.max(0,Math.round(e/1e3));return[`${Math.floor(t/3600)}h`,`${Math.floor(t/60)%60}m`,`${t%60}s`].filter(r=>!r.startsWith("0")).join("")||"0s"}var fO={"\u2714":"green","\u2718":"red","\u23F8":"yellow","\u25B8":"cyan","donegate:":"red"},pO="\r\x1B[K",zg=!1;function dO(e,t,n=process.stdout){return n.isTTY&&n.hasColors()&&!process.argv.includes(
"--json")&&Bc.styleText?(0,Bc.styleText)(e,t,{validateStream:!1}):t}function Og(e,t){return e.replace(/^(?:[\u2714\u2718\u23f8\u25b8]|donegate:)(?= )/gm,n=>dO(fO[n]??"reset",n,t))}function Tg(e,t){qc(""),e.write(
`${Og(t,e)}
`)}function qc(e){if(!e&&!zg)return;let{stderr:t,env:n}=process;!t.isTTY||(n.TERM||"dumb")==="dumb"||(t.write(pO+Og(e.slice(0,(t.columns||80)-2),t)),zg=e!=="")}async function Ig(e,t){let[n,r]=[e,performance.
now()],o=()=>qc(`${n}\u2026 ${Eg(performance.now()-r)}`),i=setInterval(o,1e3).unref();o();try{return await t(s=>{s!==n&&([n,r]=[s,performance.now()]),o()})}finally{clearInterval(i),qc("")}}function on(e,t,n){try{let r=(0,Rg.parseArgs)({args:e,options:t,allowPositionals:!0,tokens:!0});if(r.positionals.length>n)throw new Error(`Unexpected argument '${r.positionals[n]}'`);return r}catch(r){
throw new ge(fe(r).replace(/\. To specify a positional.*/s,""))}}function Et(e){Tg(process.stdout,e)}function Jr(e){Et(JSON.stringify(e))}var _r=require("node:fs"),vr=require("node:path"),gk=require("node:readline"),mp=require("node:stream");dt();var sn=require("node:crypto"),Wr=require("node:fs"),ui=require("node:path");Y();xn();var Pg=require("node:crypto"),Jt=require("node:fs"),Ws=require("node:path");function ai(e,t){try{return Ng(e,t,Jt.linkSync),!0}catch(n){if(n.code==="EEXIST"&&(0,Jt.existsSync)(e))return!1;throw n}}function Cg(e,t){
Ng(e,t,Jt.renameSync)}function Ng(e,t,n){let r=(0,Ws.join)((0,Ws.dirname)(e),`.draft-${(0,Pg.randomUUID)()}`);try{(0,Jt.writeFileSync)(r,t,{mode:384,flush:!0}),n(r,e)}finally{(0,Jt.rmSync)(r,{force:!0})}}function ci(e){return(0,ui.join)(e,"ed25519-v1.pub.pem")}function Vc(e){let t=(0,ui.join)(e,"ed25519-v1.key.pem");Lg(t,()=>(0,sn.generateKeyPairSync)("ed25519").privateKey.export({type:"pkcs8",format:"\
pem"}));let n=Dg(t,sn.createPrivateKey),r=(0,sn.createPublicKey)(n);return Lg(ci(e),()=>r.export({type:"spki",format:"pem"})),{privateKey:n,keyId:mO(r)}}function Ks(e){return Dg(e,sn.createPublicKey)}
function mO(e){return(0,sn.createHash)("sha256").update(e.export({type:"spki",format:"der"})).digest("hex")}function Dg(e,t){try{let n=t(gt((0,Wr.readFileSync)(e)));if(n.asymmetricKeyType==="ed25519")
return n;throw new Error(`its type is ${n.asymmetricKeyType}`)}catch(n){throw new J(`Expected an Ed25519 key in PEM form in ${e}, and could not use it: ${fe(n)}`)}}function Lg(e,t){(0,Wr.existsSync)(e)||
((0,Wr.mkdirSync)((0,ui.dirname)(e),{recursive:!0,mode:448}),ai(e,t()))}var un=require("node:fs"),ur=require("node:path");Te();Me();var na=require("node:crypto");Te();function Gc(e){if(!e.isWellFormed())throw new Error("Lone surrogate is not allowed");return JSON.stringify(e)}function Xs(e){switch(typeof e){case"number":if(isNaN(e))throw new Error("NaN is not allow\
ed");if(!isFinite(e))throw new Error("Infinity is not allowed");return JSON.stringify(e);case"string":return Gc(e);case"boolean":return e?"true":"false";default:return JSON.stringify(e)}}function Hc(e,t){
let n=null;for(;e!==null&&typeof e=="object"&&typeof e.toJSON=="function";){if(t.has(e))throw new Error("Circular reference detected");t.add(e),(n??=[]).push(e),e=e.toJSON()}if((e instanceof Number||e instanceof
String||e instanceof Boolean)&&(e=e.valueOf()),e===null||typeof e!="object"){if(n!==null)for(let r of n)t.delete(r);return Xs(e)}if(t.has(e))throw new Error("Circular reference detected");return t.add(
e),{container:e,keys:Array.isArray(e)?null:Object.keys(e).sort(),index:0,first:!0,wrappers:n}}function Jc(e){if(e===null||typeof e!="object")return Xs(e);let t=new Set,n=Hc(e,t);if(typeof n!="object")
return n;let r=n.keys===null?"[":"{",o=[n];e:for(;o.length>0;){let i=o[o.length-1],s=i.container;if(i.keys===null){for(;i.index<s.length;){let a=i.index++;a>0&&(r+=",");let u=s[a],c=u===void 0||typeof u==
"symbol"||typeof u=="function"?null:u;if(c===null||typeof c!="object"){r+=Xs(c);continue}let l=Hc(c,t);if(typeof l!="object"){r+=l===void 0?"null":l;continue}r+=l.keys===null?"[":"{",o.push(l);continue e}
r+="]"}else{let a=i.keys;for(;i.index<a.length;){let u=a[i.index++],c=s[u];if(c===void 0||typeof c=="symbol"||typeof c=="function")continue;if(c===null||typeof c!="object"){i.first?i.first=!1:r+=",",r+=
Gc(u)+":"+Xs(c);continue}let l=Hc(c,t);if(l!==void 0){if(i.first?i.first=!1:r+=",",r+=Gc(u)+":",typeof l!="object"){r+=l;continue}r+=l.keys===null?"[":"{",o.push(l);continue e}}r+="}"}if(t.delete(s),i.
wrappers!==null)for(let a of i.wrappers)t.delete(a);o.pop()}return r}function at(e){return Jc(e)??"null"}Me();an();var En={declined:"the user said no, and that is final for this request",cancelled:"the prompt was closed without an answer",expired:"no approval came within two minutes",response_malformed:'the a\
nswer was neither a no, nor "accept" with approve set to true',already_answered:"this prompt was settled before, and an approval is good for one run",withdrawn:"the client took the call back, or went \
away",client_cannot_ask:"this client cannot put a form before the user, so nobody was asked",call_without_id:"a guarded call needs a request id",unrenderable:"the call cannot be shown exactly",too_many_pending:"\
too many calls are waiting for approval",receipt_failed:"its receipt could not be written",server_unavailable:"the server has ended",drifted:"the server is not the one that was protected",route_changed:"\
this server's protection was changed or removed. The user must restart the host"};function Wg({id:e,params:t},{token:n,detail:r=En[n]}){let o=`approval refused: ${n} \u2014 ${r}`;return t.task?{jsonrpc:"\
2.0",id:e,error:{code:Xe.internal,message:o}}:{jsonrpc:"2.0",id:e,result:{content:[{type:"text",text:o}],isError:!0}}}var el="donegate-approval-receipt",ra="donegate-approval-head",ar="head.json",oa=1,fi=Je(C(),ps(/^[0-9a-f]{64}$/)),Qc=Je(Vn(),Bu(),fs(0)),Kg=_n(Object.keys(En)),Xg=Do(B),Yg={version:Oe(oa),keyId:fi,signature:Je(
C(),ps(/^[0-9a-f]{128}$/))},ia=Hn({format:Oe(el),...Yg,sequence:Je(Qc,fs(1)),previous:Ht(fi),at:Je(C(),Mu()),approval:C(),project:C(),server:C(),connection:C(),tool:C(),arguments:Ht(Xg),extras:Ht(Xg),
commitments:Hn({arguments:fi,binding:fi}),facts:Hn({obstacle:se(Kg),answer:se(Hn({action:Ht(C()),approve:Ht(Rr())})),waitedMs:Qc}),decision:_n(["prompt","allow","block"]),token:se(Kg)}),sa=Hn({format:Oe(
ra),...Yg,sequence:Qc,digest:Ht(fi)});function aa(e){let{approval:t,project:n,server:r,connection:o,tool:i,extras:s}=e,a=St(at(e.arguments));return{arguments:a,binding:St(at([t,n,r,o,i,a,s]))}}function Wt(e){
return`${String(e).padStart(8,"0")}.json`}function ua(e,{privateKey:t,keyId:n}){let r={...e,version:oa,keyId:n};return at({...r,signature:(0,na.sign)(null,Buffer.from(at(r)),t).toString("hex")})}function Qg({
signature:e,...t},n){return(0,na.verify)(null,Buffer.from(at(t)),n,Buffer.from(e,"hex"))}var ey={sequence:0,digest:null};function Qr(e,t){let n;return(r,o,i)=>{n??=Vc(t);let s=(0,ur.join)(Fo(e),ar);(0,un.existsSync)(s)||ai(s,ua({format:ra,...ey},n));let a={format:el,...r,commitments:aa(r),
facts:o,...i};for(;;){let u=ca(e),c=u.sequence+1,l=ua({...a,sequence:c,previous:u.digest,at:new Date().toISOString()},n);if(ai((0,ur.join)(e,Wt(c)),l)){zO(e),ty(e,{sequence:c,digest:St(l)},n);return}}}}
function ty(e,t,n){Cg((0,ur.join)(e,ar),ua({format:ra,...t},n)),(0,un.existsSync)((0,ur.join)(e,Wt(t.sequence+1)))&&ty(e,ca(e),n)}function ca(e){let t=ot(String(ht((0,ur.join)(e,ar)))),n=Vt(sa,t)?t:ey;
for(;;){let r=ht((0,ur.join)(e,Wt(n.sequence+1)));if(!r)return n;n={sequence:n.sequence+1,digest:St(r.toString().trim())}}}function zO(e){let t=(0,un.openSync)(e,"r");try{(0,un.fsyncSync)(t)}finally{(0,un.closeSync)(
t)}}var Kt=require("node:fs"),to=require("node:path");Te();Y();xn();Me();function eo({obstacle:e,answer:t,waitedMs:n}){let r=o=>({decision:"block",token:o});return e?r(e):n>=12e4?r("expired"):t?t.action==="cancel"?r("cancelled"):t.action==="decline"?r("declined"):t.action!==
"accept"||t.approve===null?r("response_malformed"):t.approve?{decision:"allow"}:r("declined"):{decision:"prompt"}}var ny=32e6,Ye=class extends Error{constructor(n,r,o){super(`${(0,to.basename)(r)}: ${o}`);this.fault=n}fault};function tl(e){let t=(0,Kt.statSync)(e);if(!t.isFile()||t.size>ny)throw new Ye("structure\
_invalid",e,`a receipt is a file of at most ${ny/1e6} MB`);let n=gt((0,Kt.readFileSync)(e)).trim();return{text:n,value:ot(n)}}function ry(e,t){return sy(oy(e,t))}function pi(e,t){let n=(0,Kt.readdirSync)(
e).filter(u=>/^[^.].*\.json$/.test(u)&&u!==ar);if(n.length===0)throw new Ye("no_receipts",e,"no receipt lies directly in this folder");let r=[null],o=new Map,i=n.map((u,c)=>{let l=(0,to.join)(e,Wt(c+1));
if(!(0,Kt.existsSync)(l))throw new Ye("chain_broken",l,"this receipt is missing");let f=oy(l,t),{approval:d,commitments:p,decision:m}=f;if(f.sequence!==c+1||f.previous!==r[c])throw new Ye("chain_broke\
n",l,"it does not follow the receipt before it");if(m==="allow"&&o.get(d)!==p.binding)throw new Ye("decision_mismatch",l,"it allows a call that had no open prompt");return o.set(d,m==="prompt"&&!o.has(
d)?p.binding:null),r.push(St(at(f))),sy(f)}),s=(0,to.join)(e,ar);if(!(0,Kt.existsSync)(s))throw new Ye("chain_broken",s,"it is missing, so the last receipts may be too");let a=iy(s,sa,t);if(a.sequence>
n.length&&(0,Kt.existsSync)((0,to.join)(e,Wt(n.length+1))))return pi(e,t);if(r[a.sequence]!==a.digest)throw new Ye("chain_broken",s,`the receipt that it names, ${Wt(a.sequence)}, is not here`);return i}
function oy(e,t){let n=iy(e,ia,t);if(at(aa(n))!==at(n.commitments))throw new Ye("commitment_mismatch",e,"its call is not the one that it commits to");let{decision:r,token:o}=eo(n.facts);if(r!==n.decision||
o!==n.token)throw new Ye("decision_mismatch",e,`its facts lead to ${o??r}`);return n}function iy(e,t,n){let{text:r,value:o}=tl(e),i=c=>new Ye("structure_invalid",e,c);if(!B(o))throw i("it is not a JSO\
N object");if(typeof o.version=="number"&&o.version>oa)throw i("a newer donegate wrote it. Upgrade donegate");let{issues:s,output:a,success:u}=Ct(t,o,{abortEarly:!0});if(!u)throw i(`at ${Lo(s[0])}: ${s[0].
message}`);if(oe(()=>at(o))!==r)throw i("it is not canonical JSON, so it was edited or reformatted");if(!Qg(a,n))throw new Ye("signature_invalid",e,"it was changed, or another key signed it");return a}
function sy({sequence:e,at:t,server:n,tool:r,decision:o,token:i}){return{sequence:e,at:t,server:n,tool:r,decision:o,token:i}}var Jy=require("node:buffer"),vl=require("node:timers/promises");Y();Me();var rl=require("node:crypto");Y();Me();Me();var nl=2e5,ay=100,OO=/(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu,la={lines:2,columns:70},TO=". If cut: donegate protect --pending",IO="Scope: this exact call, at most once, within\
 2 minutes.",RO="Outside the gate: the shell, the network, other tools and other servers.";function uy(e){if(!B(e.arguments??{}))return"its arguments are not a JSON object";let t=`it is longer than ${nl}\
 characters, and a prompt is never cut`,n=[e];for(let r=0;n.length>0;r++){if(r>ay)return`it is nested more than ${ay} deep`;if(n.length>nl)return t;if(n.some(o=>typeof o=="string"&&/\p{Cs}/u.test(o)))
return"it holds half of a surrogate pair, which is not text";n=n.flatMap(o=>B(o)?Object.entries(o).flat():Array.isArray(o)?o:[])}if(JSON.stringify(e).length>nl)return t}function fa(e,t){let n=zn(e.tool),
r=(l,f="")=>Object.entries(l).map(([d,p])=>`${f}${zn(d)}: ${cy(p)}`),o=[...r(e.arguments),...r(e.extras,"(request field) ")],i=o.length>0?PO(o):["(no arguments)"],s=i.length<=la.lines&&i.every(l=>l.length<=
la.columns),a=`${n} needs your approval${s?"":TO}`,u=[`Server: ${zn(t)}. ${IO}`,RO],c={type:"boolean",title:`Run ${n} once`,description:`${n} with ${i.join(", ")}. ${u.join(" ")}`,default:!1};return{message:[
a,...i.map(l=>`  ${l}`),...u].join(`
`),requestedSchema:{type:"object",properties:{approve:c},required:["approve"]}}}function PO(e){let t=r=>Math.max(r.length,la.columns),n=[];for(let r of e.toSorted((o,i)=>t(o)-t(i))){let o=`${n.at(-1)}\
, ${r}`;n.length>0&&o.length<=la.columns?n[n.length-1]=o:n.push(r)}return n}function zn(e){return/^[\w./-]+$/.test(e)?e:cy(e)}function cy(e){return JSON.stringify(e).replace(OO,t=>t.replace(/[\s\S]/g,
n=>`\\u${n.charCodeAt(0).toString(16).padStart(4,"0")}`))}an();var CO=256,NO=128,LO=500,DO={token:"client_cannot_ask",detail:"the client said no at once, as it does when it has nobody to ask"},ly={token:"withdrawn"};function fy({project:e,server:t,writeReceipt:n,
reply:r,forward:o,inspect:i}){let s=(0,rl.randomUUID)(),a=`donegate-approval-${s}-`,u=new Map,c=new Map,l={canAsk:!1,mayAnswerAlone:!1};function f(z,k){let{name:j,arguments:S,_meta:_,...A}=z.params,E=uy(
z.params),v={tool:j,arguments:B(S)?S:{},extras:A},g={tool:Buffer.from(j.slice(0,256)).toString(),arguments:null,extras:null},I=!E&&k?.token!=="unrenderable",L={approval:(0,rl.randomUUID)(),project:e,server:t,
connection:s,...I?v:g},M={request:z,binding:L},x=k??d(z,E);u.set(L.approval,M),x?y(M,x):i(b=>b?y(M,b):p(M,v))}function d(z,k){if(!zt(z.id))return{token:"call_without_id"};if(k)return{token:"unrenderab\
le",detail:`${En.unrenderable}: ${k}`};if(!l.canAsk)return{token:"client_cannot_ask"};if(u.size>=CO)return{token:"too_many_pending"}}function p(z,k){let{approval:j}=z.binding;if(!u.has(j))return;let S=w(
z.binding,{waitedMs:0});if(S){y(z,S);return}z.prompt={measureWait:jO(),timer:setTimeout(y,12e4,z,{token:"expired"})},r({jsonrpc:"2.0",id:a+j,method:"elicitation/create",params:fa(k,t)})}function m({id:z,
method:k,result:j,error:S},_){if(k!==void 0||typeof z!="string"||!z.startsWith(a))return!1;let A=z.slice(a.length),E=u.get(A),v=FO(_&&!S?j:void 0);if(!E?.prompt||E.answer){let I=c.get(A);return I&&w(I,
{obstacle:"already_answered",answer:v,waitedMs:0}),!0}E.answer=v;let g=/^(decline|cancel)$/.test(v.action??"")&&E.prompt.measureWait()<LO;return S?y(E,{token:"client_cannot_ask"}):g&&l.mayAnswerAlone?
y(E,DO):eo({answer:v,waitedMs:0}).decision==="allow"?i(I=>y(E,I)):y(E),!0}function y(z,k){let{request:j,binding:S,prompt:_,answer:A}=z;if(!u.delete(S.approval))return;_&&(clearTimeout(_.timer),c.set(S.
approval,S),c.size>NO&&c.delete(c.keys().next().value??""));let E={obstacle:k?.token,answer:A,waitedMs:_?.measureWait()??0},v=eo(E),g=w(S,E,v);if(v.decision==="allow"&&!g){o({jsonrpc:"2.0",id:j.id,method:j.
method,params:j.params});return}_&&!A&&r({jsonrpc:"2.0",method:"notifications/cancelled",params:{requestId:a+S.approval}});let I=v.token?{...k,token:v.token}:g;I&&zt(j.id)&&k!==ly&&r(Wg(j,I))}function w(z,k,j=eo(
k)){try{n(z,k,j)}catch(S){return{token:"receipt_failed",detail:`${En.receipt_failed}: ${fe(S)}`}}}function O(z){for(let k of[...u.values()])y(k,z)}return{hold:f,takeAnswer:m,refuseAll:O,greet(z){O({token:"\
withdrawn"}),l=z},withdraw(z){let k=[...u.values()].filter(({request:j})=>j.id===z);for(let j of k)y(j,ly);return k.length>0}}}function jO(){let[e,t]=[Date.now(),performance.now()];return()=>Math.floor(
Math.max(Date.now()-e,performance.now()-t))}function FO(e){let{action:t,content:n}=B(e)?e:{action:null,content:null},r=B(n)?n.approve:null;return{action:typeof t=="string"&&/^\w{1,20}$/.test(t)?t:null,
approve:typeof r=="boolean"?r:null}}var Dy=Pt(Ny());Y();Me();an();var xT=/^([^?\s]+)(?:\?([^=~!<>]+)([=~])(.+))?$/s,bT=/^(\.{0,2}|.{257,})$/s;function oo(e){let[,t,n,r,o=""]=xT.exec(e)??[];if(!t||/[,=~]/.test(t.replace(/\{.*\}/,"")))throw hl(
e);let i=(0,Dy.default)(Ly(t),{dot:!0,nonegate:!0}),s=l=>bT.test(l)||i(Ly(l));if(n===void 0)return{text:e,namesTool:s,mayMatch:()=>!0};let a=kT(o,e),u=r==="="?l=>typeof l!="object"&&typeof l==typeof a&&
l!==a:l=>typeof l=="string"&&!ST(l,(typeof a=="string"?a:o).split("*"));return{text:e,argument:n,namesTool:s,mayMatch:l=>!B(l)||!Object.hasOwn(l,n)?!0:Object.keys(l).some(f=>Yr(f)===Yr(n)&&!u(l[f]))}}
function Ly(e){return Yr(e).replaceAll("/","\u2215")}function kT(e,t){if(/^\s*[[{'=~]/.test(e))throw hl(t);try{return JSON.parse(e)}catch{if(/^\s*"/.test(e))throw hl(t);return e}}function ST(e,[t="",...n]){
let r=n.pop();if(r===void 0)return e===t;let o=t.length;for(let i of n){let s=e.indexOf(i,o);if(s<0)return!1;o=s+i.length}return e.startsWith(t)&&e.endsWith(r)&&o<=e.length-r.length}function hl(e){return new ge(
`Cannot read --guard ${e}. Expected one TOOL, GLOB, 'TOOL?ARG=VALUE' or 'TOOL?ARG~"PRE*POST"', where VALUE is a string, a number, true, false or null`)}Te();Y();Me();var jy=1e3,$T=["title","description","inputSchema","outputSchema","annotations"],AT=qu({name:C()}),Fy=W({tools:ke(rt()),nextCursor:Vu(C())});function gl(e){return Vt(Fy,e)?e.tools.filter(t=>Vt(AT,
t)):[]}async function ma(e){let t=new Map,n=new Set,r;for(;!n.has(r);){if(n.add(r).size>jy)throw new Error(`tools/list has more than ${jy} pages`);let o=e("tools/list",{cursor:r}),i=await(r===""?o.catch(
()=>({tools:[]})):o);if(!Vt(Fy,i))throw new Error("tools/list gave no list of tools");for(let s of gl(i))t.set(JSON.stringify(s),s);r=i.nextCursor??void 0}return[...t.values()]}function gi({annotations:e}){
return B(e)&&e.readOnlyHint===!0}function ha(e){let t=$T.map(n=>e[n]);return St(oe(()=>at(t))??JSON.stringify(t))}var Zy=require("node:crypto");an();var My=30;function ga(e){let t=`donegate-${(0,Zy.randomUUID)()}-`,n=new Map,r=0;return{ask:(o,i)=>new Promise((s,a)=>{let u=`${t}${++r}`,c=({result:f,error:d})=>{clearTimeout(
l),n.delete(u),d?a(new Error(`${o} failed: ${ea(d)}`)):s(f)},l=setTimeout(c,My*1e3,{error:{message:`no answer in ${My} s`}});n.set(u,c),e(JSON.stringify({jsonrpc:"2.0",id:u,method:o,params:i}))}),take(o){
return typeof o.id!="string"||!o.id.startsWith(t)?!1:(n.get(o.id)?.(o),!0)},close(){for(let o of n.values())o({error:{message:"the connection has ended"}})}}}an();function Uy(e,t,n){let{selection:r,protection:o}=e,i=r.guards.map(oo),s=ga(n),a=A=>t(JSON.stringify(A)),u=fy({...e,reply:a,inspect:j,forward:A=>O(A,JSON.stringify(A))}),c=new Map,l,f=0,d;function p(A){
let E=ta(A),{message:v,fault:g}=E;if(u.takeAnswer(v,!g))return;let I="result"in v||"error"in v;g?a(Ft(zt(v.id)&&!I?v.id:null,g.code,g.text)):v.method===void 0?n(A):m(()=>y(E,A))}function m(A){d?d.push(
A):A()}function y(A,E){let{message:v}=A,{id:g,method:I,params:L}=v;if(Yc(v))r.guardsWrites&&!l?k(()=>w(v,A,E)):w(v,A,E);else if(I==="server/discover")zt(g)&&a(Ft(g,Xe.method,"Method not found. Send in\
itialize"));else if(I==="notifications/cancelled"&&B(L)&&zt(L.requestId)){let M=c.delete(L.requestId);(!u.withdraw(L.requestId)||M)&&n(E)}else I==="initialize"&&u.greet(ET(L,e.selfAnsweringClients)),O(
v,E)}function w(A,{inexactNumber:E},v){let{name:g,arguments:I}=A.params,L=o?.findObstacle();if(!(r.guardsWrites&&!l?.get(g)||i.some(x=>x.namesTool(g)&&x.mayMatch(I)))&&!L)O(A,v);else if(E===void 0)u.hold(
A,L);else{let x=`${En.unrenderable}: the number ${E.slice(0,40)} would be rounded`;u.hold(A,{token:"unrenderable",detail:x})}}function O({id:A,method:E=""},v){n(v),zt(A)&&c.set(A,E)}async function z(){
let A=f,E=await ma(s.ask);o?.compareTools(E,!0),A===f&&(l=new Map(E.map(v=>[v.name,gi(v)])))}async function k(A){let E=[A];d=E,await z().catch(()=>{}),d=void 0;for(let v of E)m(v)}function j(A){o?z().
then(()=>A(o.findObstacle()),E=>A({token:"server_unavailable",detail:`its tools could not be checked: ${fe(E)}`})):A()}function S(A){let E=ot(A);if(typeof E!="object"||E===null)return!1;let v=E;if(v.method===
"notifications/tools/list_changed"&&(l=void 0,f++),v.method===void 0&&zt(v.id)){if(s.take(v))return!0;_(c.get(v.id),v),c.delete(v.id)}return t(A),!0}function _(A,{result:E,error:v}){if(A==="initialize"&&
o?.noteStart(v?ea(v):void 0),A!=="tools/list")return;let g=gl(E);o?.compareTools(g,!1);for(let I of g)l?.set(I.name,gi(I))}return{fromClient:p,fromServer:S,isIdle:()=>c.size===0&&!d,hangUp(A){u.refuseAll(
{token:"withdrawn"}),m(()=>{u.refuseAll({token:"withdrawn"}),A()})},close(A){if(u.refuseAll(A?{token:"server_unavailable",detail:A}:{token:"withdrawn"}),d?.splice(0),s.close(),!!A){for(let[E,v]of c){let g=Ft(
E,Xe.internal,A);_(v,g),a(g)}c.clear()}}}}function ET(e,t){let{capabilities:n,clientInfo:r}=B(e)?e:{capabilities:null,clientInfo:null},o=B(n)?n.elicitation:null;return{canAsk:B(o)&&("form"in o||!("url"in
o)),mayAnswerAlone:B(r)&&t.some(i=>i===r.name)}}var By=String.raw`"id"\s*:\s*(-?\d{1,15}|"[\w .:/-]*")\s*`,qy=String.raw`"\w+"\s*:\s*"[^"\\]*"\s*`,zT=new RegExp(String.raw`^\s*\{\s*(?:${qy},\s*)*${By},`),OT=new RegExp(String.raw`,\s*${By}(?:,\s*${qy})*\}\s*$`);
function yl(e,{onLine:t,onOversized:n}){let r=[],o=0,i;function s(u){if(r.push(u),o+=u.length,o<=e)return;let c=Buffer.concat(r);i??=c.toString("latin1",0,200),r=[Buffer.from(c.subarray(-200))]}function a(){
let[u]=r,c=u&&r.length===1?u:Buffer.concat(r),l=i;r=[],o=0,i=void 0,l===void 0?t(c):n(TT(zT.exec(l)??OT.exec(c.toString("latin1"))))}return u=>{let c=0;for(let l=u.indexOf(10);l>=0;l=u.indexOf(10,c))s(
u.subarray(c,l)),a(),c=l+1;c<u.length&&s(u.subarray(c))}}function TT(e){let t=e?.[1];return t===void 0?null:t.startsWith('"')?t.slice(1,-1):Number(t)}an();var Vy=1e7,Hy=1e8,IT=4e3,RT=1e3,PT=Buffer.from(`
`);function ya(){let e=new Promise(t=>{for(let n of["SIGHUP","SIGINT","SIGTERM"])process.on(n,t)});return{input:process.stdin,output:process.stdout,interrupted:e}}async function io(e,t,n){let r=Gy(t.output,
n.output),o=Uy(e,r,Gy(n.input,t.input)),i=CT(o,r);t.input.on("data",i),n.output.on("data",NT(o));let s=new Promise(p=>t.output.on("error",p)),a=new Promise(p=>t.input.once("end",p).on("error",p)),u=!1,
c=async()=>{await a,u=!0,i(PT),o.hangUp(()=>n.input.end());for(let p=0;p<IT&&!o.isIdle();p+=20)await(0,vl.setTimeout)(20,null,{ref:!1});await(0,vl.setTimeout)(RT,null,{ref:!1})},l=setInterval(()=>{},2**
30),f=Promise.race([c(),s,t.interrupted]).then(()=>{}),d=await Promise.race([n.ended,f]);return clearInterval(l),t.input.destroy(),n.output.removeAllListeners("data"),o.close(d?.reason),await n.stop(),
d&&!u?d.code:0}function Gy(e,t){return e.on("drain",()=>t.resume()),n=>{e.writable&&!e.write(`${n}
`)&&t.pause()}}function CT(e,t){let n=(r,o,i)=>t(JSON.stringify(Ft(r,o,i)));return yl(Vy,{onLine(r){let o=r.toString().trim();o.includes("\uFFFD")&&!(0,Jy.isUtf8)(r)?n(null,Xe.parse,"this line is not \
UTF-8"):o&&e.fromClient(o.replaceAll("\r","	"))},onOversized:r=>n(r,Xe.request,`a message may have at most ${Vy/1e6} MB`)})}function NT(e){return yl(Hy,{onLine(t){let n=t.toString().trim();n&&!e.fromServer(
n)&&console.error(n)},onOversized(t){let n=`the server sent a message of more than ${Hy/1e6} MB`;e.fromServer(JSON.stringify(Ft(t,Xe.internal,n)))}})}async function Nn(e){return"url"in e?(await Promise.resolve().then(()=>(fk(),lk))).connectHttp(e):(await Promise.resolve().then(()=>(hk(),mk))).startServer(e)}var MC=`
const fs = require('node:fs');
require('node:readline').createInterface(process.stdin).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (method === 'tools/call') {
    fs.appendFileSync('calls', '.');
    fs.appendFileSync('notes.txt', params.arguments.note + '\\n');
  }
  const result = method === 'tools/call' ? { content: [{ type: 'text', text: 'note added' }] } : {};
  console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});
`;async function yk(e,t,n){for(let z of["calls","notes.txt"])(0,_r.writeFileSync)((0,vr.join)(e,z),"");let[r,o]=[new mp.PassThrough,new mp.PassThrough],i={project:e,server:"demo",selection:{guards:["a\
dd_note"],guardsWrites:!1},selfAnsweringClients:[],writeReceipt:Qr((0,vr.join)(e,"receipts"),Yt(e))},s=await Nn({command:process.execPath,args:["-e",MC],env:{},cwd:e}),a=io(i,{input:r,output:o,interrupted:new Promise(
()=>{})},s),u=(0,gk.createInterface)(o)[Symbol.asyncIterator](),c=z=>r.write(`${JSON.stringify({jsonrpc:"2.0",...z})}
`),l=async z=>(c(z),JSON.parse((await u.next()).value)),f=[],d=async z=>{await l({id:z,method:"ping"}),f.push((0,_r.readFileSync)((0,vr.join)(e,"calls")).length),t(`\u25B8 calls that the server has run ${z}\
: ${f.at(-1)}
`)},p=()=>pi((0,vr.join)(e,"receipts"),Ks(ci(Yt(e)))).map(({decision:z,token:k})=>k?`${z} (${k})`:z).join(", ");await l({id:1,method:"initialize",params:{capabilities:{elicitation:{}}}});let y=await l(
{id:2,method:"tools/call",params:{name:"add_note",arguments:{note:"buy milk"}}});t(`An agent calls add_note. The gate holds the call, and asks:

${y.params.message.replace(/^/gm,"  \u2502 ")}
`),await d("before approval");let w=await n(),O={id:y.id,result:{action:"accept",content:{approve:w}}};return t(`The agent is told: ${(await l(O)).result.content[0].text}`),await d(w?"after approval":
"after a no"),t("A yes to that same prompt is now replayed."),c({...O,result:{action:"accept",content:{approve:!0}}}),await d("after the replay"),t(`Signed receipts, verified: ${p()}
`),(0,_r.appendFileSync)((0,vr.join)(e,"notes.txt"),`written around the gate
`),t("Now a plain write to the same file, as a shell command would make. Nobody is asked."),t(`notes.txt holds: ${JSON.stringify((0,_r.readFileSync)((0,vr.join)(e,"notes.txt"),"utf8"))}`),t(`The recei\
pts are as before: ${p()}`),await d("after that write"),t("This is a gate and no sandbox: it controls the calls that go through it, and nothing else."),t("The demo says nothing about your project. For\
 that, run donegate protect --status."),r.end(),await a,f.every((z,k)=>z===Number(w&&k>0))}var xk=async e=>{on(e,{},0);let t=(0,ko.realpathSync)((0,ko.mkdtempSync)((0,_k.join)((0,vk.tmpdir)(),"donegate-demo-")));try{return await yk(t,Et,ZC)?0:1}finally{(0,ko.rmSync)(t,{recursive:!0,force:!0})}};
async function ZC(){if(!process.stdin.isTTY)return Et("There is no terminal to ask, so the demo itself says yes."),!0;let e=(0,wk.createInterface)(process.stdin,process.stdout),t=await new Promise(n=>{
e.once("close",()=>n("")).question("Approve? [y/N] ",n)});return e.close(),/^y(es)?$/i.test(t.trim())}Y();dt();function So(e,t=400){let n=UC(e.replace(/\s+/g,r=>r.includes(`
`)?" ":r));return n.length>t?`${n.slice(0,t)}\u2026`:n}function UC(e){return e.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,t=>`
	`.includes(t)?t:`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}var cS=require("node:crypto"),lS=require("node:util");Y();var Au=require("node:fs"),eS=require("node:timers/promises"),tS=Pt(Qk());Y();async function nS(e,t,n=5e3){let r=await vN(e,n);try{return await t()}finally{await r().catch(()=>{})}}async function vN(e,t){
let n=performance.now()+t*6;for(;;){try{return await(0,tS.lock)(e,{realpath:!1,stale:t,onCompromised:()=>{}})}catch(r){if(r.code!=="ELOCKED"||performance.now()>n)throw r}oe(()=>_N(`${e}.lock`,t)),await(0,eS.setTimeout)(
20)}}function _N(e,t){let n=new Date;(0,Au.statSync)(e).mtimeMs>n.getTime()+t&&(0,Au.utimesSync)(e,n,n)}dt();oS();var iS=require("node:readline");Y();Me();var xN={protocolVersion:"2025-06-18",capabilities:{elicitation:{form:{},url:{}},roots:{}},clientInfo:{name:"donegate",version:"1"}};async function sS(e,t){let n=await Nn(t),r=s=>{n.input.write(`${s}
`)},o=ga(r);(0,iS.createInterface)(n.output).on("line",s=>{let a=ot(s);!B(a)||o.take(a)||a.method!=="roots/list"||r(JSON.stringify({jsonrpc:"2.0",id:a.id,result:{roots:[]}}))});let i=async()=>(await o.
ask("initialize",xN),r(JSON.stringify({jsonrpc:"2.0",method:"notifications/initialized"})),ma(o.ask));try{return await Promise.race([i(),n.ended.then(({reason:s})=>Promise.reject(new Error(s)))])}catch(s){
throw new J(`The server ${e} does not work, so nothing was changed: ${fe(s)}`)}finally{o.close(),await n.stop()}}function aS(e,t,n){let r=n.guards.map(oo);for(let{text:i,argument:s,namesTool:a}of r){let u=t.
filter(l=>a(l.name)),c=t.map(l=>zn(l.name)).join(", ")||"none";if(u.length===0)throw new J(`${e} has no tool that matches ${i}. Its tools: ${c}.`);if(s!==void 0&&!u.some(l=>bN(l,s)))throw new J(`No to\
ol of ${e} that matches ${i} has an argument ${s}. Check its spelling.`)}let o=i=>n.guardsWrites&&!gi(i)||r.some(({namesTool:s})=>s(i.name));return{pins:t.filter(o).map(i=>({tool:i.name,fingerprint:ha(
i)})),ungatedTools:t.filter(i=>!o(i)).map(i=>i.name)}}function bN({inputSchema:e},t){let n=B(e)&&B(e.properties)?e.properties:{};return Object.keys(n).length===0||Object.hasOwn(n,t)}var kN=7e4;async function fS(e,t,n,r){let o=u=>Dt(u.listSources(n)),i=t.filter(u=>vt(u,o(u),e));if(i.length===0){let u=t.map(c=>{let l=new Set(o(c).flatMap(({servers:f})=>Object.keys(f)));return`${c.name}\
 has ${[...l].join(", ")||"none"}`});throw new J(`Found no MCP server named ${e} here. ${u.join(". ")}.`)}let s=i.filter(({program:u})=>rS(u));if(s.length===0)throw new J(`No \`${i[0]?.program}\` is on\
 PATH, and donegate needs it to route ${e}.`);let a=[];for(let u of s)a.push(await SN(e,u,n,r));return mS(a)}async function SN(e,t,n,r){let o=rn(n).find(O=>O.router===t&&O.server===e),i=o&&en(o.dir),s=r??
i?.selection;if(!s)throw new ge(`Say which calls of ${e} to hold, with --guard TOOL or --guard-writes`);let a=t.listSources(n),u=Dt(a,i?.changes),c=vt(t,u,e);if(!c)throw new J(`${t.name} no longer has\
 a server ${e}. Run donegate unprotect ${e}.`);if(String(c.command).startsWith(Po(nt())))throw hS(e,u);let l=aS(e,await sS(e,t.toTarget(c,n)),s),f=t.isEverywhere(e,u)?null:n.project,d={host:t.program,
server:e,project:f},p=nd(nt(),d),{changes:m,note:y}=t.plan(e,u,wn(p));if(!ei(t,uS(u,m),m))throw new J(`A shared file sets "enabled" for ${e}, which overrules the gate. Take that key out.`);let w={...d,
...l,generation:(0,cS.randomUUID)(),selection:s,sources:a.filter(({isOwn:O})=>O||f!==null),entry:or(t,c),changes:m};return async()=>{let O=[...i?.changes??[],...m].map(({name:k})=>k),z=Dt(a);try{if(Yu(
p,w),await zp(t,n,O,uS(u,m)),!ei(t,Dt(a),m))throw new J(`${t.name} did not store the route for ${e} where donegate expected it.`)}catch(k){throw await zp(t,n,O,z),o?.dir===p&&i?Yu(p,i):ys(p),k}return o&&
o.dir!==p&&ys(o.dir),{dir:p,router:t,server:e,note:y}}}function pS(e,t,n){let r=rn(n).filter(o=>o.server===e&&t.includes(o.router));if(r.length===0)throw new J(`${e} is not protected here. See donegat\
e protect --status.`);return mS(r.map(o=>async()=>{let{dir:i,router:s}=o,a=en(i),u=Dt(dS(s,n),a?.changes);if(Object.values(u[0]?.servers??{}).some(({command:c})=>c===wn(i))&&!a)throw hS(e,u);return await zp(
s,n,a?.changes.map(({name:c})=>c)??[],u),ys(i),o}))}function dS(e,t){return e.listSources(t).filter(({isOwn:n})=>n)}function uS(e,t){let n=Object.fromEntries(t.map(({name:r,after:o})=>[r,o]));return e.
map(r=>r.isOwn?{...r,servers:{...r.servers,...n}}:r)}async function zp(e,t,n,r){for(let o of new Set(n)){let[i,s]=[Dt(dS(e,t)),r].map(a=>Br(a,o));(0,lS.isDeepStrictEqual)(i,s)||await e.write(o,i,s,t)}}
function mS(e){let t=async()=>{let n=[];for(let r of e)n.push(await r());return n};return nS(Fo(Po(nt())),t,kN)}function hS(e,t){return new J(`The entry for ${e} in ${t.find(({isOwn:n})=>n)?.file} sta\
rts a gate whose record cannot be read, so donegate does not know what was there before. Remove that entry or put the original back, then try again.`)}var zu=require("node:fs"),Op=require("node:path");Te();Me();function gS(e){let n=((0,zu.existsSync)(e)?(0,zu.readdirSync)(e,{withFileTypes:!0}):[]).flatMap(o=>o.isDirectory()?$N((0,Op.join)(e,o.name)):[]),r=new Set(n.filter(({decision:o})=>o!=="prompt").map(({
approval:o})=>o));return n.filter(({approval:o})=>!r.has(o))}function $N(e){let t=[];for(let{sequence:n}=ca(e);;n--){let r=ot(String(ht((0,Op.join)(e,Wt(n)))));if(!Vt(ia,r)||Date.now()-Date.parse(r.at)>
12e4)return t.reverse();t.push(r)}}var Ou={guard:{type:"string",multiple:!0},"guard-writes":{type:"boolean"}};function Tu(e){let t=[],n=[],r=n;for(let i of e)i.kind!=="positional"&&(r=i.kind==="option"&&i.name==="guard"?t:n),(i.kind===
"positional"||i.kind==="option"&&r===t)&&r.push(i.value??"");t.forEach(oo);let o=e.some(i=>i.kind==="option"&&i.name==="guard-writes");return{selection:t.length>0||o?{guards:t,guardsWrites:o}:void 0,words:n}}var yS={host:{type:"string"}},AN={...Ou,...yS,status:{type:"boolean"},pending:{type:"boolean"},json:{type:"boolean"}},EN={active:"\u2714","pending restart":"\xB7",stale:"\xB7",drifted:"\u2718",broken:"\
\u2718"},vS=async e=>{let{values:t,tokens:n}=on(e,AN,1/0),{selection:r,words:o}=Tu(n),[i]=o,s=Cc(t.host),a=ni({cwd:process.cwd(),env:process.env});if(o.length>1)throw new ge(`Unexpected argument '${o[1]}\
'`);if((t.status||t.pending)&&r)throw new ge("--status and --pending take no --guard");if(t.pending)return zN();if(t.status)return ON(a,s,i,t.json);if(!i)throw new ge("Name the server first: donegate \
protect SERVER --guard TOOL...");let c=(await Ig(`Starting and checking ${i}`,()=>fS(i,s,a,r))).map(l=>({...oi(l,a),note:l.note}));return t.json?Jr({routes:c}):Iu([...c.flatMap(l=>wS(l,l.note)),...Tp(
Dc(a))]),0},_S=async e=>{let{values:t,positionals:n}=on(e,yS,1),[r]=n;if(!r)throw new ge("Name the server: donegate unprotect SERVER");let o=await pS(r,Cc(t.host),ni({cwd:process.cwd(),env:process.env}));
return Iu(o.map(({router:i})=>`${r} (${i.name}): not protected. Restart ${i.name}.`)),0};function zN(){let e=gS(zr(nt())).map(({tool:t,arguments:n,extras:r,server:o,project:i})=>`In ${So(i)}:
${fa({tool:t,arguments:n??{},extras:r??{}},o).message}`);return Et(e.join(`

`)||"No call is waiting for approval."),0}function ON(e,t,n,r=!1){let o=rn(e).filter(u=>t.includes(u.router)&&(n??u.server)===u.server).map(u=>oi(u,e)),i=o.length>0&&o.every(({state:u,answerers:c})=>u===
"active"&&!c.length),s=Dc(e),a=ci(Yt(nt()));return r?Jr({project:e.project,confirmed:i,routes:o,openServers:s,publicKey:a}):o.length===0?Iu([`\xB7 ${n??e.project}: not protected`,...Tp(s)]):Iu([...o.flatMap(
u=>wS(u)),...Tp(s),`Key for donegate verify: ${a}`,`Protection is ${i?"confirmed, for conversations started since protect":"not confirmed"}.`]),i?0:1}function wS(e,t){let n=[...e.guards,...e.guardsWrites?
["all tools not marked read-only"]:[]].join(", "),r=e.gatedTools.join(", "),o=[t,e.fix&&`Fix: ${e.fix}`,...e.answerers.map(i=>`\u2718 Could answer for you: ${i}`),n&&`Gated: ${n}${r===n?"":` (${r||"no\
ne today"})`}`,e.ungatedTools.length>0&&`Not gated: ${e.ungatedTools.join(", ")}`,e.isOutdated&&"It runs the gate of another version of donegate. Protect it again to update that.",`Receipts: ${e.receipts}`];
return[`${EN[e.state]} ${e.server} (${e.host}): ${e.state}: ${e.detail}.`,...o.flatMap(i=>i?`    ${i}`:[])]}function Tp(e){return["Not controlled:",...e.length>0?[`    the MCP servers ${e.join(", ")}`]:
[],"    the shell, the network, other clients, plugins' servers, and any server's resources and prompts"]}function Iu(e){for(let t of e)Et(So(t,1/0))}var rs=require("node:path");Y();dt();var kS=require("node:readline");Y();dt();var xS=require("node:fs");Y();function bS(e,t,n){let r=[Qt(e),Vs(e,"drift"),...t.sources.map(({file:c})=>c)],o,i,s=()=>oe(()=>en(e))?.generation===t.generation;function a(c){!c||o||(o=c,s()&&oe(()=>Nc(e,"drift",c)))}function u(){let c=r.
map(l=>oe(()=>(0,xS.statSync)(l,{throwIfNoEntry:!1})?.ctimeMs)).join();if(!(c===i&&!o)){if(!s())return{token:"route_changed"};try{a(n()),o??=ri(e,"drift")}catch(l){return{token:"drifted",detail:`its e\
ntry cannot be checked. ${fe(l)}`}}if(o)return{token:"drifted",detail:`${o}. The user must run donegate protect ${t.server} again`};i=c}}return{findObstacle:u,compareTools:(c,l)=>a(TN(t,c,l)),noteStart(c){
u()?.token!=="route_changed"&&(oe(()=>Nc(e,"start",c??"")),c===void 0&&oe(()=>pg(e)))}}}function TN({pins:e},t,n){for(let r of e){let o=t.filter(({name:i})=>i===r.tool);if(n&&o.length===0)return`the s\
erver no longer has the tool ${zn(r.tool)}`;if(o.some(i=>ha(i)!==r.fingerprint))return`the schema or description of the tool ${zn(r.tool)} has changed`}}an();async function SS(e){let t=en(e),n=An.find(({program:c})=>c===t?.host);if(!t||!n)throw new J(`${Qt(e)} cannot be read. See donegate protect --status.`);let r=process.cwd(),o=Tr(r);if(t.project&&![o,...jt(
r)].includes(t.project))return IN();let i=bS(e,t,()=>js(n,t)),a=await(async()=>Nn(n.toTarget(t.entry,{cwd:r,env:process.env})))().catch(c=>{throw i.noteStart(fe(c)),c}),u={project:o,server:t.server,selection:t.
selection,selfAnsweringClients:Bs,writeReceipt:Qr(Lc(e),Yt(gs(e))),protection:i};return io(u,ya(),a)}async function IN(){let e=new Map([["initialize",{protocolVersion:"2025-06-18",capabilities:{},serverInfo:{
name:"donegate",version:"1"}}],["tools/list",{tools:[]}]]);for await(let t of(0,kS.createInterface)(process.stdin)){let{id:n,method:r}=ta(t).message;if(!zt(n))continue;let o=e.get(r),i=Ft(n,Xe.method,
"this server belongs to another project");console.log(JSON.stringify(o?{jsonrpc:"2.0",id:n,result:o}:i))}return 0}var RN={...Ou,url:{type:"string"},header:{type:"string",multiple:!0},name:{type:"string"},receipts:{type:"string"},route:{type:"string"}},$S=async e=>{let{values:t,tokens:n}=on(e,RN,1/0);if(t.route)return SS(
t.route);let{selection:r,words:o}=Tu(n);if(!r)throw new ge("Say which calls to hold, with --guard TOOL or --guard-writes");let i=PN(o,t.url,t.header??[]),s=await Nn(i),a=Tr(process.cwd()),u=t.name??NN(
i),c=t.receipts??zr(nt(),Or(u,[a,o,t.url]));console.error(`donegate: receipts go to ${(0,rs.resolve)(c)}`);let l=Qr(c,Yt(nt()));return io({project:a,server:u,selection:r,selfAnsweringClients:Bs,writeReceipt:l},
ya(),s)};function PN([e,...t],n,r){if(n!==void 0&&!e)return{url:n,headers:Object.fromEntries(r.map(CN))};if(e&&n===void 0&&r.length===0)return{command:e,args:t,env:process.env};throw new ge("Name one \
server: -- COMMAND..., or --url URL with any --header")}function CN(e){let[,t,n=""]=/^([\w-]+):\s*(.*)$/.exec(e)??[];if(!t)throw new ge("Expected --header 'Name: value'");return[t,n]}function NN(e){if("\
url"in e)return new URL(e.url).host;let t=/^(node|npx|uvx|bunx?|python[\d.]*)$/.test((0,rs.basename)(e.command));return(0,rs.basename)(t&&e.args.find(n=>/^[^-\s]\S{0,200}$/.test(n))||e.command)}var ES=require("node:fs");Te();Y();var Rp=require("node:crypto");Te();var Ip="application/vnd.in-toto+json",LN="https://in-toto.io/Statement/v1",DN=W({payloadType:Oe(Ip),payload:Je(C(),ls()),signatures:ke(W({keyid:se(C()),sig:Je(C(),ls())}))}),jN=W({_type:Oe(LN),subject:Je(
ke(W({name:se(C()),digest:Je($t(C(),C()),Zu(1))})),Uu()),predicateType:C(),predicate:se(rt())});function AS(e,t){let n=Ct(DN,e);if(!n.success)return{fault:"structure_invalid",detail:Hu(n.issues)};let r=Buffer.from(n.output.payload,"base64"),o=FN(r);if(!n.output.signatures.some(({sig:s})=>(0,Rp.verify)(
null,o,t,Buffer.from(s,"base64"))))return{fault:"signature_invalid",detail:"it was changed, or another key signed it"};let i=Ct(Je(C(),qn(),jN),r.toString());return i.success?{statement:i.output}:{fault:"\
structure_invalid",detail:Hu(i.issues)}}function FN(e){return Buffer.concat([Buffer.from(`DSSEv1 ${Ip.length} ${Ip} ${e.length} `),e])}Me();var zS="that the key was out of the agent's reach",MN=W({run:je(se(C()),void 0),finishedAt:je(se(C()),void 0),checks:je(ke(W({command:C(),result:C()})),[]),consents:je(ke(W({id:C()})),[])}),OS=e=>{let{
values:t,positionals:n}=on(e,{key:{type:"string"},json:{type:"boolean"}},1),[r]=n;if(!r||!t.key)throw new ge("Expected donegate verify PATH --key PUBLIC_KEY, with a key that you already trust");let o=Ks(
t.key);try{let{lines:i,content:s,...a}=ZN(r,o);if(t.json)Jr({verified:!0,...a,...s});else{Et(`\u2714 verified: ${a.checked.join(", ")}`);for(let u of i)Et(`  ${So(u,1e3)}`);Et(`This does not establish\
:
${a.notEstablished.map(u=>`  ${u}`).join(`
`)}`)}return 0}catch(i){if(i instanceof Error&&"syscall"in i)throw new J(`Could not read ${r}: ${i.message}`);if(!(i instanceof Ye))throw i;return t.json?Jr({verified:!1,fault:i.fault,detail:i.message}):
Et(`\u2718 not verified: ${i.fault} \u2014 ${So(i.message)}`),1}};function ZN(e,t){let n=(0,ES.statSync)(e).isDirectory(),r=n?void 0:tl(e).value;if(B(r)&&"payloadType"in r)return UN(e,r,t);let o=n?pi(
e,t):[ry(e,t)];return{kind:"approval",checked:["structure","signature","commitments","decision",...n?["chain"]:[]],notEstablished:["that a human answered: the client, or a hook in it, can answer too",
"that an allowed call ran, or what it did",zS,n?"that this is not an older copy of the folder":"that no receipt is missing: verify its folder"],lines:o.map(({sequence:i,at:s,server:a,tool:u,decision:c,
token:l})=>[i,s,a,u,l?`${c} (${l})`:c].join(" \xB7 ")),content:{receipts:o}}}function UN(e,t,n){let r=AS(t,n);if("fault"in r)throw new Ye(r.fault,e,r.detail);let{subject:o,predicateType:i,predicate:s}=r.
statement,{run:a,finishedAt:u,checks:c,consents:l}=ms(MN,B(s)?s:{});return{kind:"run",checked:["structure","signature"],notEstablished:["that the code is right",zS,"that the user, and not a program, g\
ave the consents"],lines:[...o.map(({name:f,digest:d})=>["subject",f??[],Object.entries(d).flat()].flat().join(" ")),...a?[`run ${a}`]:[],...u?[`finished ${u}`]:[],...c.map(({command:f,result:d})=>`ch\
eck ${f}: ${d}`),...l.map(({id:f})=>`consent ${f}`)],content:{subject:o,predicateType:i,predicate:s}}}var BN={proxy:$S,protect:vS,unprotect:_S,verify:OS,demo:xk},qN=(e,t)=>{let n=BN[t];if(!n)throw new ge(`Unknown command '${t}'`);return n(e,t)};async function VN(e,t){let n=ni({cwd:e,env:t});return rn(
n).flatMap(r=>wg(oi(r,n)))}0&&(module.exports={examineProtection,run});
/*! Bundled license information:

is-extendable/index.js:
  (*!
   * is-extendable <https://github.com/jonschlinkert/is-extendable>
   *
   * Copyright (c) 2015, Jon Schlinkert.
   * Licensed under the MIT License.
   *)

strip-bom-string/index.js:
  (*!
   * strip-bom-string <https://github.com/jonschlinkert/strip-bom-string>
   *
   * Copyright (c) 2015, 2017, Jon Schlinkert.
   * Released under the MIT License.
   *)

smol-toml/dist/error.js:
smol-toml/dist/primitive.js:
smol-toml/dist/date.js:
smol-toml/dist/extract.js:
smol-toml/dist/util.js:
smol-toml/dist/struct.js:
smol-toml/dist/parse.js:
smol-toml/dist/stringify.js:
smol-toml/dist/index.js:
  (*!
   * Copyright (c) Squirrel Chat et al., All rights reserved.
   * SPDX-License-Identifier: BSD-3-Clause
   *
   * Redistribution and use in source and binary forms, with or without
   * modification, are permitted provided that the following conditions are met:
   *
   * 1. Redistributions of source code must retain the above copyright notice, this
   *    list of conditions and the following disclaimer.
   * 2. Redistributions in binary form must reproduce the above copyright notice,
   *    this list of conditions and the following disclaimer in the
   *    documentation and/or other materials provided with the distribution.
   * 3. Neither the name of the copyright holder nor the names of its contributors
   *    may be used to endorse or promote products derived from this software without
   *    specific prior written permission.
   *
   * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
   * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
   * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
   * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
   * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
   * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
   * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
   * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
   * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
   * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
   *)

content-type/index.js:
  (*!
   * content-type
   * Copyright(c) 2015 Douglas Christopher Wilson
   * MIT Licensed
   *)
*/
